/* Steps that fill and watch memory, and the checks of what it holds. */
#include <ctype.h>
#include <inttypes.h>

#include "runner/steps/steps.h"

static const struct field fill_fields[] = {
    {NULL, read_memory_range},
    {"with", read_text},
    {"word", read_number},
    {0},
};

static void plan_fill(struct scope *scope, struct step *step)
{
    struct value *at = step->values.items[0];
    if (given(step, "with") == given(step, "word"))
        complain(scope->reading, step->node, "'fill' takes either 'with' or 'word'");
    if (range_in(at))
        at->json = fill_range(scope, range_in(at), field(step, "with")->node, field(step, "word"));
}

static json_t *memory_request(const char *op, const struct range *range)
{
    json_t *request = new_request(op);
    json_object_set_new(request, "at", range_to_json(range));
    return request;
}

static void run_fill(struct session *session, const struct step *step)
{
    json_t *request = memory_request("fill", range_in(subject(step)));
    json_object_set(request, "content", subject(step)->json);
    session_demand(session, step->role, request);
}

static const struct field watch_fields[] = {{NULL, read_object, .kind = PF_KIND_REGION}, {0}};

static void run_watch(struct session *session, const struct step *step)
{
    json_t *request = new_request("watch");
    set_text(request, "name", subject(step)->object->name);
    session_demand(session, step->role, request);
}

static void add_sources(struct scope *scope, const struct step *step, struct value *value)
{
    const struct range *at = range_in(field(step, "at"));
    int64_t total = 0;
    struct text names = {0};
    for (size_t i = 0; i < node_length(value->node); i++) {
        const struct node *item = node_item(value->node, i);
        const struct range *source = parse_range(scope, step->role, item, false);
        if (!source || !check_memory(scope, item, source)) {
            total = at->length;
            break;
        }
        add_content_of(value->json, source);
        total += source->length;
        text_join(&names, " + ", "%s.%s", source->object->role->name, source->object->name);
        if (source->length != source->object->size)
            text_add(&names, "(%" PRId64 "..%" PRId64 ")", source->offset,
                     source->offset + source->length);
    }
    value->text =
        arena_format(scope->arena, "the bytes of %s", arena_adopt(scope->arena, text_take(&names)));
    if (total != at->length)
        complain(scope->reading, value->node, "'at' has %" PRId64 " bytes, and 'equals' %" PRId64,
                 at->length, total);
}

/* The value's json is the content, and its text says that in words. */
static void read_content(struct scope *scope, struct step *step, const struct field *row,
                         struct value *value)
{
    (void)row;
    const struct range *at = range_in(field(step, "at"));
    const char *text = value->node->text;
    if (!at)
        return;
    value->json = scenario_keep(scope->scenario, json_array());
    if (same_word(text, "unchanged")) {
        add_content_of(value->json, at);
        value->text = "unchanged";
    } else if (isdigit((unsigned char)*text) ||
               (*text && !*try_number(scope, text).problem && !role_object(step->role, text))) {
        int64_t byte = read_byte(scope, value->node);
        json_array_append_new(value->json, json_pack("{s:I,s:I}", "length", (json_int_t)at->length,
                                                     "byte", (json_int_t)byte));
        value->text = arena_format(scope->arena, "all 0x%02" PRIX64, byte);
    } else {
        add_sources(scope, step, value);
    }
}

static void read_lacked_byte(struct scope *scope, struct step *step, const struct field *row,
                             struct value *value)
{
    (void)step, (void)row;
    value->number = read_byte(scope, value->node);
}

static const struct field memory_fields[] = {
    {"at", read_memory_range, .required = true},
    {"equals", read_content},
    {"lacks", read_lacked_byte},
    {"word", read_matcher},
    {"as-of", read_label},
    {0},
};

static void plan_memory(struct scope *scope, struct step *step)
{
    const struct range *at = range_in(field(step, "at"));
    if (given(step, "equals") + given(step, "lacks") + given(step, "word") != 1)
        complain(scope->reading, step->node, "a memory check takes one of equals, lacks and word");
    if (at && given(step, "word") && at->length != sizeof(uint64_t))
        complain(scope->reading, step->node, "'word' needs a range of 8 bytes");
}

static void compare_content(struct comparison *comparison, const struct step *step,
                            const json_t *reply)
{
    const struct range *at = range_in(field(step, "at"));
    const char *wanted = field(step, "equals")->text;
    int64_t first = (int64_t)((uint64_t)at->offset + (uint64_t)number_at(reply, "first"));
    comparison->held = !number_at(reply, "differing");
    text_add(&comparison->expected, "%s", wanted);
    if (comparison->held) {
        text_add(&comparison->observed, "%s", wanted);
        return;
    }
    text_add(&comparison->observed,
             "%" PRId64 " of %" PRId64 " bytes differ; at offset %" PRId64 " it has %s, not %s",
             number_at(reply, "differing"), at->length, first, text_at(reply, "observed"),
             text_at(reply, "expected"));
    struct object *buffer = at->object->buffer;
    int64_t from = at->object->start + at->offset;
    buffer->run.guard_reported |= from < 0 || from + at->length > buffer->size;
}

static void compare_run(struct comparison *comparison, const struct step *step, const json_t *reply)
{
    int64_t byte = field(step, "lacks")->number;
    comparison->held = !json_object_get(reply, "first");
    text_add(&comparison->expected, "no run of 0x%02" PRIX64, byte);
    if (comparison->held)
        text_add(&comparison->observed, "no run of 0x%02" PRIX64, byte);
    else
        text_add(&comparison->observed, "a run of them, %" PRId64 " bytes in",
                 number_at(reply, "first"));
}

static void run_memory(struct session *session, const struct step *step)
{
    const struct range *at = range_in(field(step, "at"));
    struct label *moment = field(step, "as-of")->label;
    /* If that completion never came, the step that waited for it has said so. */
    if (moment && !await_completion(session, moment))
        return;
    json_t *request = memory_request("inspect", at);
    if (moment)
        set_number(request, "as_of", number_at(moment->run.completion->report, "number"));
    if (given(step, "equals"))
        json_object_set(request, "content", field(step, "equals")->json);
    if (given(step, "lacks"))
        set_number(request, "run", field(step, "lacks")->number);
    const json_t *reply = session_demand(session, step->role, request);
    if (!reply)
        return;

    struct comparison comparison = {.held = true};
    if (given(step, "equals"))
        compare_content(&comparison, step, reply);
    else if (given(step, "lacks"))
        compare_run(&comparison, step, reply);
    else
        compare_value(&comparison, "word", field(step, "word")->json,
                      json_object_get(reply, "word"));
    name_comparison(&comparison,
                    at->offset == 0 && at->length == at->object->size
                        ? at->object->name
                        : arena_format(session->arena, "%s(%" PRId64 "..%" PRId64 ")",
                                       at->object->name, at->offset, at->offset + at->length));
    struct check check = step_check(session, step);
    session_judge(session, &check, &comparison);
}

static const struct field pins_fields[] = {{"when", read_text}, {0}};

static void plan_pins(struct scope *scope, struct step *step)
{
    if (!same_word(step->keyword, "observe"))
        complain(scope->reading, step->node, "no spec settles pins; 'observe' them");
}

static void run_pins(struct session *session, const struct step *step)
{
    const json_t *reply = session_demand(session, step->role, new_request("pins"));
    struct comparison comparison = {.held = true};
    text_add(&comparison.observed, "%" PRId64 " KiB pinned, %" PRId64 " KiB locked",
             number_at(reply, "pinned_kib"), number_at(reply, "locked_kib"));
    if (given(step, "when"))
        name_comparison(&comparison, field(step, "when")->text);
    struct check check = step_check(session, step);
    session_judge(session, &check, &comparison);
}

const struct step_type memory_steps[] = {
    {"fill", false, {fill_fields}, plan_fill, run_fill},
    {"watch", false, {watch_fields}, NULL, run_watch},
    {"memory", true, {memory_fields, check_fields}, plan_memory, run_memory},
    {"pins", true, {pins_fields, check_fields}, plan_pins, run_pins},
    {0},
};
