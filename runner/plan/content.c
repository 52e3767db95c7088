/*
 * What each buffer was filled with. Steps have one order, so this is known before the case runs,
 * and a check never trusts memory that the implementation could have changed.
 */
#include "runner/plan/scope.h"
#include "runner/protocol.h"

enum { USUAL_FILL = 0xEE };

struct fill {
    int64_t from; /* in the buffer */
    int64_t to;
    const char *kind; /* byte, pattern or word */
    int64_t value;
};

int64_t read_byte(struct scope *scope, const struct node *node)
{
    wide_int byte = evaluate(scope, node, node_text(scope->reading, node));
    if (byte < 0 || byte > UINT8_MAX)
        complain(scope->reading, node, "'%s' is no byte", node->text);
    return (uint8_t)byte;
}

json_t *fill_range(struct scope *scope, const struct range *range, const struct node *with,
                   const struct value *word)
{
    struct fill *fill = arena_allocate(scope->arena, sizeof(*fill));
    int64_t from = range->object->start + range->offset;
    *fill = (struct fill){from, from + range->length, "byte", USUAL_FILL};
    if (word && word->node) {
        fill->kind = "word";
        fill->value = word->number;
    } else if (with && same_word(with->text, "pattern")) {
        fill->kind = "pattern";
        fill->value = ++scope->patterns;
    } else if (with) {
        fill->value = read_byte(scope, with);
    }
    list_append(scope->arena, &range->object->buffer->fills, fill);
    json_t *pieces = scenario_keep(scope->scenario, json_array());
    add_content_of(pieces, range);
    return pieces;
}

/* The latest fill that covers `at`. Lowers `end` to where that stops being so. */
static const struct fill *fill_at(const struct object *buffer, int64_t at, int64_t *end)
{
    static const struct fill guard = {.kind = "byte", .value = GUARD_BYTE};
    for (size_t i = buffer->fills.count; i-- > 0;) {
        const struct fill *fill = buffer->fills.items[i];
        bool covers = fill->from <= at && at < fill->to;
        int64_t edge = covers ? fill->to : fill->from;
        if (edge > at && edge < *end)
            *end = edge;
        if (covers)
            return fill;
    }
    return &guard;
}

void add_content_of(json_t *pieces, const struct range *range)
{
    int64_t at = range->object->start + range->offset;
    for (int64_t stop = at + range->length; at < stop;) {
        int64_t end = stop;
        const struct fill *fill = fill_at(range->object->buffer, at, &end);
        json_t *piece = json_object();
        set_number(piece, "length", end - at);
        set_number(piece, fill->kind, fill->value);
        if (!same(fill->kind, "byte"))
            set_number(piece, "from", at - fill->from);
        json_array_append_new(pieces, piece);
        at = end;
    }
}
