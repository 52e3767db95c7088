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
    struct piece piece; /* with no length and no position */
};

int64_t read_byte(struct scope *scope, const struct node *node)
{
    wide_int byte = evaluate(scope, node, node_text(scope->reading, node));
    if (byte < 0 || byte > UINT8_MAX)
        complain(scope->reading, node, "'%s' is no byte", node->text);
    return (uint8_t)byte;
}

struct list fill_range(struct scope *scope, const struct range *range, const struct node *with,
                       struct maybe word)
{
    struct fill *fill = arena_allocate(scope->arena, sizeof(*fill));
    int64_t from = range->object->start + range->offset;
    *fill = (struct fill){from, from + range->length};
    if (word.given)
        fill->piece.word = word;
    else if (with && same_word(with->text, "pattern"))
        fill->piece.pattern = just(++scope->patterns);
    else
        fill->piece.byte = just(with ? read_byte(scope, with) : USUAL_FILL);
    list_append(scope->arena, &range->object->buffer->fills, fill);

    struct list pieces = {0};
    add_content_of(scope, &pieces, range);
    return pieces;
}

/* The latest fill that covers `at`. Lowers `end` to where that stops being so. */
static const struct fill *fill_at(const struct object *buffer, int64_t at, int64_t *end)
{
    static const struct fill guard = {.piece.byte = {true, GUARD_BYTE}};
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

void add_content_of(struct scope *scope, struct list *pieces, const struct range *range)
{
    int64_t at = range->object->start + range->offset;
    for (int64_t stop = at + range->length; at < stop;) {
        int64_t end = stop;
        const struct fill *fill = fill_at(range->object->buffer, at, &end);
        struct piece *piece = arena_allocate(scope->arena, sizeof(*piece));
        *piece = fill->piece;
        piece->length = end - at;
        piece->from = piece->byte.given ? 0 : at - fill->from;
        list_append(scope->arena, pieces, piece);
        at = end;
    }
}
