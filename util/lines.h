/* JSON objects over a descriptor, one on each line. */
#ifndef PLUGFEST_UTIL_LINES_H
#define PLUGFEST_UTIL_LINES_H

#include "util/json.h"
#include "util/text.h"

enum { LONGEST_LINE = 8 << 20 };

/* Zero all but `fd` first. */
struct line_reader {
    int fd;
    struct text buffer;
    size_t start;   /* of the first line not yet taken */
    size_t scanned; /* no newline lies between `start` and here */
    struct {
        const char *bytes;
        size_t length; /* without the newline */
    } last;            /* the line that was last taken, until the next fill */
    bool garbled;      /* a line was too long, or no JSON object; it stays at `start` */
};

/* Reads once. False at the end of the input, and from when it is garbled. */
bool lines_fill(struct line_reader *reader);
/* The next whole line, which the caller owns, or NULL. */
json_t *lines_next(struct line_reader *reader);
/* How many bytes were read and not yet taken. */
size_t lines_waiting(const struct line_reader *reader);
void lines_release(struct line_reader *reader);

/* Each write wakes the reader, so what can go together is gathered first. */
void lines_add(struct text *lines, const json_t *message);
/* These write all of it, or set errno. `lines` is empty afterwards. */
bool lines_flush(int fd, struct text *lines);
bool lines_write(int fd, const json_t *message);

#endif
