#include "runner/messages/calls.h"

#include <ctype.h>
#include <stdlib.h>

#include "util/text.h"

/* Splits at `separator` outside of brackets and strings, up to a bracket that closes none. */
static struct list split(struct arena *arena, const char *text, char separator)
{
    struct list parts = {0};
    size_t depth = 0;
    bool quoted = false;
    for (const char *at = text;; at++) {
        bool last = !*at || (!quoted && !depth && strchr(")]}", *at));
        if (last || (!quoted && !depth && *at == separator)) {
            text += strspn(text, " ");
            if (at > text)
                list_append(arena, &parts, arena_copy(arena, text, (size_t)(at - text)));
            if (last)
                return parts;
            text = at + 1;
        } else if (*at == '"') {
            quoted = !quoted;
        } else if (!quoted) {
            depth += strchr("([{", *at) != NULL;
            depth -= strchr(")]}", *at) != NULL;
        }
    }
}

static void take_apart(struct arena *arena, struct native_call *call)
{
    const char *text = call->text;
    bool dropped = ends_with(text, CALLS_DROPPED);
    if (dropped)
        text = arena_copy(arena, text, strlen(text) - strlen(CALLS_DROPPED));
    call->incomplete = dropped || ends_with(text, "...") || strstr(text, "... = ");
    const char *bracket = text;
    while (isalnum((unsigned char)*bracket) || *bracket == '_')
        bracket++;
    if (bracket > text && *bracket == '(') {
        call->function = arena_copy(arena, text, (size_t)(bracket - text));
        call->arguments = split(arena, bracket + 1, ',');
    }
    const char *equals = strstr(text, " = ");
    struct list after = split(arena, equals ? equals + strlen(" = ") : "", ';');
    if (equals || (call->function && has_word("SET HOLDS UNBLOCK", " ", call->function)))
        call->result = after.count ? after.items[0] : "";
    for (size_t i = 1; i < after.count; i++)
        list_append(arena, &call->outputs, after.items[i]);
}

struct list decode_calls(struct arena *arena, const char *trace)
{
    struct list calls = {0};
    for (const char *at = trace; *(at += strspn(at, "\n")); at += strcspn(at, "\n")) {
        struct native_call *call = arena_allocate(arena, sizeof(*call));
        char *rest = arena_copy(arena, at, strcspn(at, "\n"));
        call->turn = strtoll(rest, &rest, 10);
        call->line = strtoll(rest, &rest, 10);
        call->text = rest + (*rest == ' ');
        take_apart(arena, call);
        list_append(arena, &calls, call);
    }
    return calls;
}
