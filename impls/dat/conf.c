#include "impls/dat/conf.h"

#include <stdlib.h>

const char *conf_path(void)
{
    const char *path = getenv("DAT_OVERRIDE");
    return path ? path : "/etc/dat.conf";
}

int conf_open_quote(const struct text *conf)
{
    enum { BETWEEN, WORD, QUOTED, ESCAPED, COMMENT } state = BETWEEN;
    int line = 1;
    for (size_t i = 0; i < conf->length; i++) {
        char byte = conf->bytes[i];
        bool quoted = state == QUOTED || state == ESCAPED;
        if (byte == '\n' && quoted)
            return line;
        line += byte == '\n';
        if (byte == '\n' || (state == WORD && (byte == ' ' || byte == '\t')))
            state = BETWEEN;
        else if (quoted)
            state = state == ESCAPED ? QUOTED
                    : byte == '\\'   ? ESCAPED
                    : byte == '"'    ? BETWEEN
                                     : QUOTED;
        else if (state == BETWEEN && byte != ' ' && byte != '\t')
            state = byte == '"' ? QUOTED : byte == '#' ? COMMENT : WORD;
    }
    return state == QUOTED || state == ESCAPED ? line : 0;
}

static const char *flaw_in(const char *line, size_t length)
{
    static const struct {
        const char *bytes;
        size_t size;
        const char *flaw;
    } flaws[] = {
        {"\0", 1, "UTF-16; save it as UTF-8"},
        {"\xef\xbb\xbf", 3, "a byte order mark; save it without"},
        {"\r", 1, "a carriage return; save it with LF line ends"},
        {"\xc2\xa0", 2, "a no-break space; type a plain one"},
        {"\xe2\x80\x9c", 3, "a curly quote; type a plain one"},
    };
    for (size_t i = 0; i < COUNT_OF(flaws); i++) {
        if (memmem(line, length, flaws[i].bytes, flaws[i].size))
            return flaws[i].flaw;
    }
    return NULL;
}

/* The first word, of the characters that every encoding shares. */
static void read_name(const char *line, size_t length, char name[DAT_NAME_MAX_LENGTH])
{
    size_t used = 0;
    for (size_t i = 0; i < length && used < DAT_NAME_MAX_LENGTH - 1; i++) {
        if (line[i] > ' ' && line[i] <= '~' && line[i] != '"')
            name[used++] = line[i];
        else if (used && line[i])
            break;
    }
    name[used] = '\0';
}

bool conf_next_entry(const struct text *conf, struct conf_entry *entry)
{
    const char *ending = conf->length && memchr(conf->bytes, '\n', conf->length) ? "\n" : "\r";
    while (entry->end < conf->length) {
        const char *line = conf->bytes + entry->end;
        const char *last = memchr(line, *ending, conf->length - entry->end);
        size_t length = last ? (size_t)(last - line) + 1 : conf->length - entry->end;
        entry->line++;
        entry->end += length;
        entry->flaw = flaw_in(line, length);
        read_name(line, length, entry->name);
        if (*entry->name && *entry->name != '#')
            return true;
    }
    return false;
}
