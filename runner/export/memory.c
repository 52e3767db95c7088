/* Buffers: making and filling them, and the checks of what they hold. */
#include <inttypes.h>

#include "runner/export/draft.h"

/* Where no check compares with a pattern, one byte of it serves as well. */
static bool needs_patterns(const struct draft *draft)
{
    if (draft->failure->sight != SAW_MEMORY)
        return false;
    const struct list *pieces = &draft->failure->step->memory.content.pieces;
    bool needed = !pieces->count; /* it looks for a word, or for a run */
    for (size_t i = 0; i < pieces->count; i++)
        needed |= ((const struct piece *)pieces->items[i])->pattern.given;
    return needed;
}

static struct maybe plain_byte(const struct draft *draft, const struct piece *piece)
{
    if (piece->pattern.given && !needs_patterns(draft))
        return just(pattern_byte((uint32_t)piece->pattern.value, 0));
    return piece->pattern.given || piece->word.given ? (struct maybe){0} : just(piece->byte.value);
}

static const char *place_in(struct draft *draft, const struct variable *buffer, int64_t offset)
{
    return FORMAT(draft, "%s %c %" PRId64, buffer->mention, offset < 0 ? '-' : '+',
                  imaxabs(offset));
}

static void fill_pieces(struct draft *draft, const struct variable *buffer, int64_t offset,
                        const struct list *pieces)
{
    for (size_t i = 0; i < pieces->count; i++) {
        const struct piece *piece = pieces->items[i];
        const char *at = place_in(draft, buffer, offset);
        struct maybe byte = plain_byte(draft, piece);
        if (byte.given)
            say(draft, buffer->role, "memset(%s, 0x%02" PRIx64 ", %" PRId64 ");", at, byte.value,
                piece->length);
        else if (piece->word.given)
            say(draft, buffer->role, "fill_words(%s, 0x%" PRIx64 ", %" PRId64 ");", at,
                piece->word.value, piece->length);
        else
            say(draft, buffer->role, "fill_pattern(%s, %" PRId64 ", %" PRId64 ");", at,
                piece->pattern.value, piece->length);
        offset += piece->length;
    }
}

static bool leaves_buffer(const struct range *range)
{
    const struct object *object = range ? range->object : NULL;
    return object && object->buffer &&
           (object->start + range->offset < 0 ||
            object->start + range->offset + range->length > object->buffer->size);
}

static bool any_leaves_buffer(const struct list *ranges)
{
    bool leaves = false;
    for (size_t i = 0; i < ranges->count; i++)
        leaves |= leaves_buffer(ranges->items[i]);
    return leaves;
}

static bool reaches_margin(const struct step *step)
{
    const char *name = step->type->name;
    bool reaches = has_word("remap fork", " ", name) ||
                   (has_word("memory fill", " ", name) && leaves_buffer(step->memory.at)) ||
                   (step->type->opcode && any_leaves_buffer(&step->post.local));
    for (size_t i = 0; i < step->settings.count; i++) {
        const struct list *values = &((const struct setting *)step->settings.items[i])->values;
        for (size_t j = 0; j < values->count; j++)
            reaches |= leaves_buffer(((const struct setting_value *)values->items[j])->range);
    }
    return reaches;
}

bool needs_margins(const struct draft *draft)
{
    bool needed = draft->patient || draft->failure->sight == SAW_GUARDS;
    for (size_t i = 0; i < draft->scenario->steps.count; i++)
        needed |= reaches_margin(draft->scenario->steps.items[i]);
    for (size_t i = 0; i < draft->scenario->roles.count; i++) {
        const struct list *objects = &((struct role *)draft->scenario->roles.items[i])->objects;
        for (size_t j = 0; j < objects->count; j++) {
            const struct object *object = objects->items[j];
            const struct step *made = object->kind == PF_KIND_REGION ? object->declaration : NULL;
            needed |=
                made && (made->declared.offset.value || any_leaves_buffer(&made->declared.over));
        }
    }
    return needed;
}

void provide_buffer(struct draft *draft, struct variable *variable)
{
    if (variable->assigned)
        return;
    variable->assigned = true;
    const struct object *region = variable->buffer;
    const struct list *content = &region->content;
    struct maybe byte = content->count == 1 ? plain_byte(draft, content->items[0]) : just(0);
    const char *code =
        draft->has_margins || !region->size
            ? FORMAT(draft, "new_buffer(%" PRId64 ", %" PRId64 ", 0x%02" PRIx64 ")", region->size,
                     region->declaration->declared.offset.value, byte.value)
        : byte.given && content->count == 1
            ? FORMAT(draft, "memset(valloc(%" PRId64 "), 0x%02" PRIx64 ", %" PRId64 ")",
                     region->size, byte.value, region->size)
            : FORMAT(draft, "valloc(%" PRId64 ")", region->size);
    say(draft, variable->role, "%s = %s;", variable->mention, code)->defines = variable;
    if (content->count != 1 || !byte.given)
        fill_pieces(draft, variable, 0, content);
}

static struct variable *variable_of(struct draft *draft, const struct object *buffer)
{
    struct variable *variable = NULL;
    for (size_t i = 0; !variable && i < draft->variables.count; i++) {
        if (((struct variable *)draft->variables.items[i])->buffer == buffer)
            variable = draft->variables.items[i];
    }
    if (!variable) {
        variable = add_variable(draft, buffer->role, "char *",
                                FORMAT(draft, "%s_buf", identifier(draft, buffer->name)));
        variable->buffer = buffer;
    }
    provide_buffer(draft, variable);
    return variable;
}

const char *pointer_to(struct draft *draft, const struct range *range)
{
    const struct object *object = range->object;
    return object->buffer
               ? place_in(draft, variable_of(draft, object->buffer), object->start + range->offset)
               : NULL;
}

void write_fill(struct draft *draft, const struct range *at, const struct list *pieces)
{
    fill_pieces(draft, variable_of(draft, at->object->buffer), at->object->start + at->offset,
                pieces);
}

void write_remap(struct draft *draft, const struct step *step)
{
    const struct object *region = step->object;
    int64_t page = draft->scenario->page;
    int64_t offset = region->declaration->declared.offset.value;
    if (step->remap.sharing || step->remap.onto == BACKING_FILE)
        refuse(draft, "it needs pages that lie in a file, or that two processes share");
    const char *how = step->remap.onto ? "share" : remap_words[step->remap.how];
    say(draft, step->role, "%s",
        FILL(&draft->arena, recipe_text(draft->recipe, "remap", how), "pages",
             place_in(draft, variable_of(draft, region), -page - offset), "size",
             FORMAT(draft, "%" PRId64, ((offset + region->size + page - 1) / page + 2) * page)));
}

/* progress() copies the range as soon as it has read the completion. */
static void prepare_watch(struct draft *draft)
{
    const struct step *step = draft->failure->step;
    if (draft->failure->sight != SAW_MEMORY || !step->memory.as_of)
        return;
    const struct operation *then = operation_of(draft->record, step->memory.as_of);
    const struct arrival *arrival = then->completion;
    draft->copy = add_variable(draft, step->role, "char *", "at_completion");
    draft->watch = FILL(&draft->arena, recipe_text(draft->recipe, "watch", NULL), "copy",
                        draft->copy->mention, "party", party_constant(draft, step->role), "found",
                        lookup_code(draft, step->role, arrival, then->label->is_operation), "from",
                        pointer_to(draft, step->memory.at), "size",
                        FORMAT(draft, "%" PRId64, step->memory.at->length));
    say(draft, step->role, "WAIT_UNTIL(%s);\nNEED(%s);", draft->copy->mention,
        draft->copy->mention);
}

static const char *other_than(struct draft *draft, const struct variable *buffer, int64_t offset,
                              int64_t byte)
{
    return FORMAT(draft, "%s[%" PRId64 "] != (char)0x%02" PRIx64, buffer->mention, offset, byte);
}

/* Of the piece in which the run found the first wrong byte. */
static const char *difference(struct draft *draft, const struct variable *buffer, int64_t offset)
{
    const struct list *pieces = &draft->failure->step->memory.content.pieces;
    const struct piece *piece = pieces->items[0];
    int64_t first = draft->failure->reply->first.value;
    for (size_t i = 1; i < pieces->count && first >= piece->length; piece = pieces->items[i++]) {
        first -= piece->length;
        offset += piece->length;
    }
    const char *at = place_in(draft, buffer, offset);
    if (piece->pattern.given)
        return FORMAT(draft, "!has_pattern(%s, %" PRId64 ", %" PRId64 ", %" PRId64 ")", at,
                      piece->pattern.value, piece->from, piece->length);
    if (piece->length == 1 && !piece->word.given)
        return other_than(draft, buffer, offset, piece->byte.value);
    if (!piece->word.given)
        return FORMAT(draft, "!is_all(%s, 0x%02" PRIx64 ", %" PRId64 ")", at, piece->byte.value,
                      piece->length);
    uint8_t byte = ((const uint8_t *)&piece->word.value)[(piece->from + first) % 8];
    return other_than(draft, buffer, offset + first, byte);
}

bool is_about_change(const struct observation *seen)
{
    return seen->sight == SAW_GUARDS ||
           (seen->sight == SAW_MEMORY && same(seen->step->memory.content.text, "unchanged") &&
            !seen->step->memory.as_of);
}

/* A pause takes fewer lines than the waits for completions, and a change outlasts either. */
static void pause_for_change(struct draft *draft)
{
    struct list *statements = &draft->statements;
    while (!draft->patient && statements->count &&
           starts_with(((struct statement *)statements->items[statements->count - 1])->code,
                       "wait_for("))
        statements->count--;
    say(draft, draft->failure->role, "idle(0.1);");
}

void check_memory_content(struct draft *draft)
{
    const struct step *step = draft->failure->step;
    const struct memory_step *wanted = &step->memory;
    const struct range *at = wanted->at;
    prepare_watch(draft);
    const struct variable *buffer =
        draft->copy ? draft->copy : variable_of(draft, at->object->buffer);
    int64_t offset = draft->copy ? 0 : at->object->start + at->offset;
    const char *place = place_in(draft, buffer, offset);
    const char *name = identifier(draft, at->object->name);
    if (is_about_change(draft->failure))
        pause_for_change(draft);
    struct symptom_code symptom;
    if (wanted->word) {
        const struct node value = {.text = FORMAT(draft, "*(uint64_t *)(%s)", place)};
        const struct fact word = {wanted->word->name, .number = draft->failure->reply->word};
        symptom = compare_in_c(draft, wanted->word, &word, &value);
    } else if (wanted->lacks.given) {
        symptom = (struct symptom_code){FORMAT(draft, "has_run(%s, 0x%02" PRIx64 ", %" PRId64 ")",
                                               place, wanted->lacks.value, at->length),
                                        FORMAT(draft, "%s has bytes that it must not get", name)};
    } else {
        symptom = (struct symptom_code){difference(draft, buffer, offset),
                                        FORMAT(draft,
                                               same(wanted->content.text, "unchanged")
                                                   ? "%s has changed"
                                                   : "%s has wrong bytes",
                                               name)};
    }
    conclude_with(draft, step->role, symptom);
}

void check_guards(struct draft *draft)
{
    const struct observation *seen = draft->failure;
    const struct damage *damage = seen->reply->guards.items[0];
    const struct object *region = role_object(seen->role, damage->region);
    if (!region || !region->buffer) {
        refuse(draft, "its agent names a buffer that the case does not have");
        return;
    }
    const char *changed =
        other_than(draft, variable_of(draft, region->buffer), damage->first, GUARD_BYTE);
    pause_for_change(draft);
    conclude_with(draft, seen->role,
                  (struct symptom_code){changed, FORMAT(draft, "a byte outside of %s has changed",
                                                        identifier(draft, region->name))});
}
