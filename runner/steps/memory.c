/* Steps that fill and watch memory, and the checks of what it holds. */
#include <ctype.h>
#include <inttypes.h>

#include "runner/steps/steps.h"

static const struct field fill_fields[] = {
    {NULL, &a_memory_range, INTO(memory.at)},
    {"with", &a_node, INTO(memory.with)},
    {"word", &a_number, INTO(memory.fill_word)},
    {0},
};

static void plan_fill(struct scope *scope, struct step *step)
{
    struct memory_step *fill = &step->memory;
    if ((fill->with != NULL) == fill->fill_word.given)
        complain(scope->reading, step->node, "'fill' takes either 'with' or 'word'");
    if (fill->at)
        fill->content.pieces = fill_range(scope, fill->at, fill->with, fill->fill_word);
}

static struct request memory_request(struct session *session, enum op op, const struct step *step)
{
    const struct memory_step *memory = &step->memory;
    return (struct request){op, .memory = {span_of(session, memory->at), memory->content.pieces,
                                           .has_content = !memory->word && !memory->lacks.given,
                                           .run = memory->lacks}};
}

static void run_fill(struct session *session, const struct step *step)
{
    struct request request = memory_request(session, OP_FILL, step);
    session_demand(session, step->role, &request);
}

static const struct field watch_fields[] = {
    {NULL, &an_object, INTO(object), .kind = PF_KIND_REGION},
    {0},
};

static void run_watch(struct session *session, const struct step *step)
{
    session_demand(session, step->role, &(struct request){OP_WATCH, .name = step->object->name});
}

static void add_sources(struct scope *scope, const struct entry *entry, struct content *content)
{
    const struct range *at = entry->step->memory.at;
    int64_t total = 0;
    struct text names = {0};
    for (size_t i = 0; i < node_length(entry->node); i++) {
        const struct node *item = node_item(entry->node, i);
        const struct range *source = parse_range(scope, entry->step->role, item, false);
        if (!source || !check_memory(scope, item, source)) {
            total = at->length;
            break;
        }
        add_content_of(scope, &content->pieces, source);
        content->is_copy |= source->object->buffer != at->object->buffer;
        total += source->length;
        text_join(&names, " + ", "%s.%s", source->object->role->name, source->object->name);
        if (source->length != source->object->size)
            text_add(&names, "(%" PRId64 "..%" PRId64 ")", source->offset,
                     source->offset + source->length);
    }
    content->text =
        arena_format(scope->arena, "the bytes of %s", arena_adopt(scope->arena, text_take(&names)));
    if (total != at->length)
        complain(scope->reading, entry->node, "'at' has %" PRId64 " bytes, and 'equals' %" PRId64,
                 at->length, total);
}

static void read_content(struct scope *scope, const struct entry *entry)
{
    struct content *content = entry->slot;
    const struct range *at = entry->step->memory.at;
    const char *text = entry->node->text;
    content->text = "unchanged";
    if (!at)
        return;
    if (same_word(text, "unchanged")) {
        add_content_of(scope, &content->pieces, at);
    } else if (isdigit((unsigned char)*text) || (*text && !*try_number(scope, text).problem &&
                                                 !role_object(entry->step->role, text))) {
        struct piece *piece = arena_allocate(scope->arena, sizeof(*piece));
        *piece = (struct piece){at->length, just(read_byte(scope, entry->node))};
        list_append(scope->arena, &content->pieces, piece);
        content->text = arena_format(scope->arena, "all 0x%02" PRIX64, piece->byte.value);
    } else {
        add_sources(scope, entry, content);
    }
}

static void read_lacked_byte(struct scope *scope, const struct entry *entry)
{
    *(struct maybe *)entry->slot = just(read_byte(scope, entry->node));
}

static const struct reader some_content = {read_content, SYNTAX_VALUES};
static const struct reader a_byte = {read_lacked_byte};

static const struct field memory_fields[] = {
    {"at", &a_memory_range, INTO(memory.at), .required = true},
    {"equals", &some_content, INTO(memory.content)},
    {"lacks", &a_byte, INTO(memory.lacks)},
    {"word", &a_matcher, INTO(memory.word)},
    {"as-of", &a_label, INTO(memory.as_of)},
    {0},
};

static void plan_memory(struct scope *scope, struct step *step)
{
    const struct memory_step *check = &step->memory;
    if ((check->content.text != NULL) + check->lacks.given + (check->word != NULL) != 1)
        complain(scope->reading, step->node, "a memory check takes one of equals, lacks and word");
    if (check->at && check->word && check->at->length != sizeof(uint64_t))
        complain(scope->reading, step->node, "'word' needs a range of 8 bytes");
}

static void run_memory(struct session *session, const struct step *step)
{
    struct operation *then = operation_of(&session->record, step->memory.as_of);
    struct request request = memory_request(session, OP_INSPECT, step);
    if (then && await_completion(session, then))
        request.memory.as_of = just(then->completion->event.number);
    const struct reply *reply =
        !then || then->completion ? session_demand(session, step->role, &request) : NULL;
    session_observe(session, (struct observation){SAW_MEMORY, step->role, reply});
}

static const struct field pins_fields[] = {{"when", &a_text, INTO(memory.when)}, {0}};

static void plan_pins(struct scope *scope, struct step *step)
{
    if (step->expects.mode != CHECK_OBSERVE)
        complain(scope->reading, step->node, "no spec settles pins; 'observe' them");
}

static void run_pins(struct session *session, const struct step *step)
{
    const struct reply *reply = session_demand(session, step->role, &(struct request){OP_PINS});
    session_observe(session, (struct observation){SAW_PINS, step->role, reply});
}

const struct step_type memory_steps[] = {
    {"fill", "sets memory", {fill_fields}, plan_fill, run_fill},
    {"watch", "copies a region at each completion", {watch_fields}, NULL, run_watch},
    {"memory", NULL, {memory_fields, check_fields}, plan_memory, run_memory, .is_check = true},
    {"pins", NULL, {pins_fields, check_fields}, plan_pins, run_pins, .is_check = true},
    {0},
};
