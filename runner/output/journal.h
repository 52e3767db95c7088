/*
 * The journal: results as they come, one JSON object on each line, after a first line with the
 * format and the suite's digest. A run that is killed can be resumed from it.
 */
#ifndef PLUGFEST_OUTPUT_JOURNAL_H
#define PLUGFEST_OUTPUT_JOURNAL_H

#include "runner/load/source.h"

struct journal {
    int fd; /* -1 if there is none */
    json_t *earlier;
    json_t *specs;  /* by name, the IMPL in full of each side of this run */
    json_t *builds; /* by name, the `build` of each side's description */
    json_t *header;
};

/*
 * `path` may be NULL. With `resume` it keeps the results that the file has, but for errors, a torn
 * last line and those of a side that had another spec; `identity` must then be what it was,
 * unless another release wrote the file: then nothing is kept, and a new header follows its lines.
 * Without, the file must be new or empty. Complains if it cannot be used.
 */
void journal_open(struct journal *journal, struct reading *reading, const char *path, bool resume,
                  const json_t *identity, json_t *specs);
/* Takes in the results of another journal of the same identity, which is only read. */
void journal_consult(struct journal *journal, struct reading *reading, const char *path);
/* Before any result of this side is looked for or added. */
void journal_note_side(struct journal *journal, const char *name, const json_t *description);
/* The earlier result that has the same case, variant, pair, builds and repeat, or NULL. */
json_t *journal_find(const struct journal *journal, const json_t *result);
/* Passes over a result that came from the journal. False, with errno, if the disk is full. */
bool journal_add(const struct journal *journal, const json_t *result);
void journal_close(struct journal *journal);

#endif
