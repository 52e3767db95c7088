#include "util/encoding.h"

#include <iconv.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* Without a byte order mark, the NUL of the first character tells. */
static const char *wide_encoding(const struct text *text)
{
    if (text->length < 2)
        return NULL;
    if (memcmp(text->bytes, "\xff\xfe", 2) == 0 || (text->bytes[0] && !text->bytes[1]))
        return "UTF-16LE";
    if (memcmp(text->bytes, "\xfe\xff", 2) == 0 || (!text->bytes[0] && text->bytes[1]))
        return "UTF-16BE";
    return NULL;
}

static bool convert_from(const char *encoding, struct text *text)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return false;
    char *in = text->bytes;
    size_t unread = text->length;
    size_t room = 2 * unread;
    char *converted = allocate(room);
    char *out = converted;
    bool whole = iconv(converter, &in, &unread, &out, &room) != (size_t)-1;
    iconv_close(converter);
    if (whole) {
        text->length = 0;
        text_add_bytes(text, converted, (size_t)(out - converted));
    }
    free(converted);
    return whole;
}

bool make_plain_text(struct text *text)
{
    static const char mark[] = "\xef\xbb\xbf";
    const char *encoding = wide_encoding(text);
    if (!text->length || (encoding && !convert_from(encoding, text)))
        return false;

    bool changed = encoding || starts_with(text->bytes, mark);
    size_t kept = 0;
    for (size_t i = starts_with(text->bytes, mark) ? strlen(mark) : 0; i < text->length; i++) {
        char byte = text->bytes[i];
        if (byte == '\r') {
            byte = '\n';
            i += text->bytes[i + 1] == '\n';
            changed = true;
        }
        text->bytes[kept++] = byte;
    }
    text->bytes[kept] = '\0';
    text->length = kept;
    return changed;
}
