#include "util/lines.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool lines_fill(struct line_reader *reader)
{
    struct text *buffer = &reader->buffer;
    if (reader->garbled)
        return false;
    if (reader->start) {
        buffer->length -= reader->start;
        memmove(buffer->bytes, buffer->bytes + reader->start, buffer->length + 1);
        reader->scanned -= reader->start;
        reader->start = 0;
    }
    char chunk[16384];
    ssize_t got = read(reader->fd, chunk, sizeof(chunk));
    if (got < 0)
        return errno == EINTR || errno == EAGAIN;
    text_add_bytes(buffer, chunk, (size_t)got);
    return got > 0;
}

json_t *lines_next(struct line_reader *reader)
{
    const struct text *buffer = &reader->buffer;
    if (reader->garbled || reader->scanned == buffer->length)
        return NULL;
    const char *line = buffer->bytes + reader->start;
    const char *end =
        memchr(buffer->bytes + reader->scanned, '\n', buffer->length - reader->scanned);
    if (!end) {
        reader->scanned = buffer->length;
        reader->garbled = buffer->length - reader->start > LONGEST_LINE;
        return NULL;
    }
    json_t *message = json_loadb(line, (size_t)(end - line), 0, NULL);
    if (!json_is_object(message)) {
        json_decref(message);
        reader->garbled = true;
        return NULL;
    }
    reader->last.bytes = line;
    reader->last.length = (size_t)(end - line);
    reader->start = reader->scanned = (size_t)(end + 1 - buffer->bytes);
    return message;
}

size_t lines_waiting(const struct line_reader *reader)
{
    return reader->buffer.length - reader->start;
}

void lines_release(struct line_reader *reader)
{
    free(text_take(&reader->buffer));
}

static int add_to_line(const char *bytes, size_t length, void *line)
{
    text_add_bytes(line, bytes, length);
    return 0;
}

void lines_add(struct text *lines, const json_t *message)
{
    json_dump_callback(message, add_to_line, lines, JSON_COMPACT | JSON_REAL_PRECISION(10));
    text_add_bytes(lines, "\n", 1);
}

bool lines_flush(int fd, struct text *lines)
{
    size_t length = lines->length;
    size_t written = 0;
    while (written < length) {
        ssize_t step = write(fd, lines->bytes + written, length - written);
        if (step < 0 && errno != EINTR)
            break;
        written += step > 0 ? (size_t)step : 0;
    }
    lines->length = 0;
    return written == length;
}

bool lines_write(int fd, const json_t *message)
{
    struct text line = {0};
    lines_add(&line, message);
    bool written = lines_flush(fd, &line);
    free(line.bytes);
    return written;
}
