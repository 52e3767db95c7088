/* Every member of what comes unasked: a party's events and calls, and an agent's notices. */
#include "runner/messages/calls.h"
#include "runner/messages/rows.h"

#define OWNER struct event
static const struct member event_members[] = {
    {"number", AS(NUMBER, number), REQUIRED},
    {"kind", AS(WORD, kind), REQUIRED, .words = event_words},
    REPORT,
    {"queue", AS(TEXT, queue)},
    {"endpoint", AS(TEXT, endpoint)},
    {"op", AS(WORD, op), USUAL, .words = opcode_words},
    {"operation", AS(NUMBER, operation)},
    {"unknown_context", MAYBE(unknown_context)},
    {"len", MAYBE(len)},
    {"data", MAYBE(data)},
    {"private_data", AS(TEXT, private_data)},
    {"request", AS(NUMBER, request)},
    {0},
};
#undef OWNER

#define OWNER struct ending
static const struct member ending_members[] = {
    {"exit", MAYBE(exit)},
    {"signal", AS(TEXT, signal)},
    {"outside", AS(TEXT, outside)},
    {"error", AS(TEXT, error)},
    {"lost", AS(FLAG, lost)},
    {"garbled", AS(FLAG, garbled)},
    {"stdout", AS(TEXT, out)},
    {"stderr", AS(TEXT, err)},
    {"kernel_log", AS(TEXT, kernel_log)},
    {"trace", AS(TEXT, trace)},
    {"variables", AS(TEXT, variables)},
    {"trace_kept", AS(FLAG, trace_kept)},
    {0},
};
SHAPE(ending);
#undef OWNER

/* As results show it. The other members are parts of the text. */
#define OWNER struct native_call
static const struct member call_members[] = {
    {"turn", AS(NUMBER, turn), USUAL},
    {"line", AS(NUMBER, line), USUAL},
    {"text", AS(TEXT, text), USUAL},
    {"incomplete", AS(FLAG, incomplete)},
    {0},
};
#undef OWNER

json_t *encode_call(const struct native_call *call)
{
    return encode_whole(call_members, call);
}

#define OWNER struct notice
static const struct member notice_members[] = {
    {"ended", AS(PART, ended), .shape = &ending_shape},
    {"killed", AS(FLAG, killed)},
    {"garbled", AS(FLAG, garbled)},
    {"starved_ms", MAYBE(starved_ms)},
    {"turns", AS(NUMBER, turns)},
    {"asleep", AS(FLAG, asleep)},
    {"stopped", AS(FLAG, stopped)},
    {0},
};
#undef OWNER

json_t *encode_event(const struct event *event)
{
    return encode_whole(event_members, event);
}

const char *decode_event(struct arena *arena, const json_t *json, struct event *event)
{
    *event = (struct event){0};
    return decode_members(arena, json, event_members, event, NULL);
}

json_t *encode_notice(const struct notice *notice)
{
    return encode_whole(notice_members, notice);
}

const char *decode_notice(struct arena *arena, const json_t *json, struct notice *notice)
{
    *notice = (struct notice){0};
    return decode_members(arena, json, notice_members, notice, NULL);
}
