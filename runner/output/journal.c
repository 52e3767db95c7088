#include "runner/output/journal.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "util/lines.h"

enum { JOURNAL_FORMAT = 1 };
#define NOT_OURS "this is no journal of these cases, rules and settings"

/* A name alone does not say what was tested, so each line has these too. */
static json_t *of_both_sides(const json_t *by_name, const json_t *result)
{
    return json_pack("[ss]", text_at(by_name, text_at(result, "impl")),
                     text_at(by_name, text_at(result, "peer")));
}

static char *key_of(const json_t *result, const json_t *builds)
{
    return format_text("%s\n%s\n%s\n%s\n%" PRId64 "\n%s\n%s", text_at(result, "case"),
                       text_at(result, "variant"), text_at(result, "impl"), text_at(result, "peer"),
                       number_at(result, "repeat"), text_of(json_array_get(builds, 0)),
                       text_of(json_array_get(builds, 1)));
}

static json_t *find_with(const struct journal *journal, const json_t *result, const json_t *builds)
{
    char *key = key_of(result, builds);
    json_t *earlier = json_object_get(journal->earlier, key);
    free(key);
    return earlier;
}

/* The lines of release 0.1.0 name no builds. */
json_t *journal_find(const struct journal *journal, const json_t *result)
{
    json_t *builds = of_both_sides(journal->builds, result);
    json_t *earlier = find_with(journal, result, builds);
    json_decref(builds);
    return earlier ? earlier : find_with(journal, result, NULL);
}

void journal_note_side(struct journal *journal, const char *name, const json_t *description)
{
    set_text(journal->builds, name, text_at(description, "build"));
}

static void remember(struct journal *journal, json_t *result)
{
    json_t *specs = of_both_sides(journal->specs, result);
    char *key = key_of(result, json_object_get(result, "builds"));
    if (json_equal(specs, json_object_get(result, "specs")) &&
        has_word("pass fail mismatch warn info skip", " ", text_at(result, "verdict")))
        json_object_set(journal->earlier, key, result);
    json_object_del(result, "specs");
    json_object_del(result, "builds");
    free(key);
    json_decref(specs);
}

/* Whether all that the file holds is what a kill may have left of our first line. */
static bool is_torn_header(const struct journal *journal, const struct text *content)
{
    struct text line = {0};
    lines_add(&line, journal->header);
    bool torn = !content->length || (content->length < line.length &&
                                     memcmp(content->bytes, line.bytes, content->length) == 0);
    free(line.bytes);
    return torn;
}

/* Whose results follow a header. Another release has other rules, whatever the user selects. */
enum origin { THIS_RUN, OTHER_RELEASE, FOREIGN };

static enum origin origin_of(const struct journal *journal, const json_t *header)
{
    const json_t *identity = json_object_get(header, "journal");
    if (number_at(header, "format") != JOURNAL_FORMAT || !json_is_object(identity))
        return FOREIGN;
    if (json_equal(identity, json_object_get(journal->header, "journal")))
        return THIS_RUN;
    return same(text_at(header, "version"), PLUGFEST_VERSION) ? FOREIGN : OTHER_RELEASE;
}

/* Returns the origin of the file's last results, and sets the length of its whole lines. */
static enum origin read_earlier(struct journal *journal, int fd, off_t *whole)
{
    struct line_reader reader = {.fd = fd};
    enum origin origin = THIS_RUN;
    *whole = 0;
    while (origin != FOREIGN && lines_fill(&reader)) {
        size_t start = reader.start;
        for (json_t *line; origin != FOREIGN && (line = lines_next(&reader));
             start = reader.start) {
            if (!*whole || json_object_get(line, "journal"))
                origin = origin_of(journal, line);
            else if (origin == THIS_RUN)
                remember(journal, line);
            *whole += (off_t)(reader.start - start);
            json_decref(line);
        }
    }
    if (!*whole && !is_torn_header(journal, &reader.buffer))
        origin = FOREIGN;
    lines_release(&reader);
    return origin;
}

void journal_open(struct journal *journal, struct reading *reading, const char *path, bool resume,
                  const json_t *identity, json_t *specs)
{
    *journal = (struct journal){-1, json_object(), json_incref(specs), json_object(),
                                json_pack("{s:i,s:s,s:O}", "format", JOURNAL_FORMAT, "version",
                                          PLUGFEST_VERSION, "journal", identity)};
    if (!path)
        return;
    journal->fd = open(path, O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    if (journal->fd >= 0 && flock(journal->fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        complain_about(reading, path, "another run is writing this journal");
        return;
    }
    off_t kept = 0;
    enum origin origin =
        journal->fd >= 0 && resume ? read_earlier(journal, journal->fd, &kept) : THIS_RUN;
    if (origin == OTHER_RELEASE)
        fprintf(stderr,
                "plugfest: %s: another release judged its results by other rules. They stay in the "
                "file, and run again\n",
                path);
    if (origin == FOREIGN)
        complain_about(reading, path, NOT_OURS "; name a new file to start afresh");
    else if (!resume && lseek(journal->fd, 0, SEEK_END) > 0)
        complain_about(reading, path,
                       "this file is not empty; add --resume to go on with its run, or name a new "
                       "file to start afresh");
    else if (journal->fd < 0 || ftruncate(journal->fd, kept) != 0 ||
             ((!kept || origin == OTHER_RELEASE) && !lines_write(journal->fd, journal->header)))
        complain_about(reading, path, "%s", strerror(errno));
}

void journal_consult(struct journal *journal, struct reading *reading, const char *path)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0) {
        complain_about(reading, path, "%s", strerror(errno));
        return;
    }
    off_t length;
    if (read_earlier(journal, fd, &length) != THIS_RUN)
        complain_about(reading, path, NOT_OURS);
    close(fd);
}

bool journal_add(const struct journal *journal, const json_t *result)
{
    if (journal->fd < 0 || journal_find(journal, result) == result)
        return true;
    json_t *line = json_copy((json_t *)result);
    json_object_set_new(line, "specs", of_both_sides(journal->specs, result));
    json_object_set_new(line, "builds", of_both_sides(journal->builds, result));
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
    json_decref(journal->builds);
    json_decref(journal->header);
}
