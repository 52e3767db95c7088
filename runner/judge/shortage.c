#include "runner/judge/shortage.h"

#include <inttypes.h>

/* Most machines limit locked memory to this, which is enough for every case. */
enum { USUAL_LOCKED_MEMORY = 8 << 20 };

const char *shortage_advice(struct arena *arena, const struct side *side)
{
    const json_t *description = side->description;
    struct text advice = {0};
    if (json_object_get(description, "process_limit"))
        text_add(&advice,
                 "its user may have only %" PRId64 " processes and threads: raise that with "
                 "ulimit -u, or nproc in limits.conf, or lower -j",
                 number_at(description, "process_limit"));
    if (json_object_get(description, "file_limit"))
        text_join(&advice, "; ",
                  "it may open only %" PRId64 " files: raise that with ulimit -n, or nofile in "
                  "limits.conf",
                  number_at(description, "file_limit"));
    int64_t locked = number_at(description, "locked_memory");
    if (json_object_get(description, "locked_memory") &&
        (!advice.length || locked < USUAL_LOCKED_MEMORY))
        text_join(&advice, "; ",
                  "its locked-memory limit is %" PRId64 " KiB: raise it with ulimit -l, or "
                  "memlock in limits.conf",
                  locked / 1024);
    return advice.length ? arena_adopt(arena, text_take(&advice)) : "see ulimit -a";
}
