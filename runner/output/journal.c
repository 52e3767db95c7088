#include "runner/output/journal.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "util/lines.h"

enum { JOURNAL_FORMAT = 1 };

static char *key_of(const json_t *result)
{
    return format_text("%s\n%s\n%s\n%s\n%" PRId64, text_at(result, "case"),
                       text_at(result, "variant"), text_at(result, "impl"), text_at(result, "peer"),
                       number_at(result, "repeat"));
}

json_t *journal_find(const struct journal *journal, const json_t *result)
{
    char *key = key_of(result);
    json_t *earlier = json_object_get(journal->earlier, key);
    free(key);
    return earlier;
}

/* A name alone does not say what was tested, so each line has these too. */
static json_t *specs_of(const struct journal *journal, const json_t *result)
{
    return json_pack("[ss]", text_at(journal->specs, text_at(result, "impl")),
                     text_at(journal->specs, text_at(result, "peer")));
}

static void remember(struct journal *journal, json_t *result)
{
    json_t *specs = specs_of(journal, result);
    char *key = key_of(result);
    if (json_equal(specs, json_object_get(result, "specs")) &&
        has_word("pass fail mismatch warn info skip", " ", text_at(result, "verdict")))
        json_object_set(journal->earlier, key, result);
    json_object_del(result, "specs");
    free(key);
    json_decref(specs);
}

/* Returns the length of the whole lines, or -1 if the file is another run's. */
static off_t read_earlier(struct journal *journal, const json_t *header)
{
    struct line_reader reader = {.fd = journal->fd};
    off_t whole = 0;
    while (whole >= 0 && lines_fill(&reader)) {
        size_t start = reader.start;
        for (json_t *line; whole >= 0 && (line = lines_next(&reader)); start = reader.start) {
            if (whole == 0 && !json_equal(line, header))
                whole = -1;
            else
                whole += (off_t)(reader.start - start);
            remember(journal, line);
            json_decref(line);
        }
    }
    if (whole == 0 && reader.garbled)
        whole = -1;
    lines_release(&reader);
    return whole;
}

void journal_open(struct journal *journal, struct reading *reading, const char *path, bool resume,
                  const json_t *identity, json_t *specs)
{
    *journal = (struct journal){-1, json_object(), json_incref(specs)};
    if (!path)
        return;
    journal->fd = open(path, O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    if (journal->fd >= 0 && flock(journal->fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        complain_about(reading, path, "another run is writing this journal");
        return;
    }
    json_t *header = json_pack("{s:i,s:O}", "format", JOURNAL_FORMAT, "journal", identity);
    off_t kept = journal->fd >= 0 && resume ? read_earlier(journal, header) : 0;
    if (kept < 0)
        complain_about(
            reading, path,
            "this is no journal of these cases and settings; leave out --resume to start "
            "afresh");
    else if (journal->fd < 0 || ftruncate(journal->fd, kept) != 0 ||
             (!kept && !lines_write(journal->fd, header)))
        complain_about(reading, path, "%s", strerror(errno));
    json_decref(header);
}

bool journal_add(const struct journal *journal, const json_t *result)
{
    if (journal->fd < 0 || journal_find(journal, result) == result)
        return true;
    json_t *line = json_copy((json_t *)result);
    json_object_set_new(line, "specs", specs_of(journal, result));
    bool written = lines_write(journal->fd, line);
    json_decref(line);
    return written;
}

void journal_close(struct journal *journal)
{
    if (journal->fd >= 0)
        close(journal->fd);
    json_decref(journal->earlier);
    json_decref(journal->specs);
}
