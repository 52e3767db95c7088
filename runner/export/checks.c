/*
 * The one check of a program. It holds if what the judge objected to happens again, so that an
 * implementation that is sound, or wrong in another way, is not accused of this fault.
 */
#include <ctype.h>

#include "runner/export/draft.h"

/* A check that waits for itself takes the place of the same wait just before it. */
static void spare_wait(struct draft *draft, const char *code)
{
    struct list *statements = &draft->statements;
    const struct statement *last =
        statements->count ? statements->items[statements->count - 1] : NULL;
    if (last && code && starts_with(last->code, "wait_for") &&
        strstr(code, arena_copy(&draft->arena, last->code, strlen(last->code) - 1)))
        statements->count--;
}

static void conclude(struct draft *draft, const char *condition, const char *message)
{
    spare_wait(draft, condition);
    conclude_with(draft, draft->failure->role, (struct symptom_code){condition, message});
}

static const char *title_of(struct draft *draft, const struct operation *operation)
{
    return operation->label->step ? identifier(draft, operation->label->name) : "the marker";
}

/* Whether the check objects to the status itself, and not only to what came with it. */
static bool has_wrong_status(const struct draft *draft, const struct report *report)
{
    const struct step *step = draft->failure->step;
    bool is_judged = draft->failure->sight == SAW_CALL || (step && step->type->is_check);
    const struct list *statuses = is_judged ? &step->expects.statuses : &(struct list){0};
    if (is_judged && step->type->is_check && draft->failure->sight == SAW_OUTCOME &&
        step->completion.refusal)
        return true;
    /* Its rule may take any error. */
    bool may_fit = !succeeded(report) && !names_status(statuses, PF_SUCCESS);
    return !status_fits(statuses, report) && !(may_fit && broken_fact(draft, report));
}

static struct symptom_code wrong_fact(struct draft *draft, const char *section,
                                      const struct report *report)
{
    const struct matcher *matcher = broken_fact(draft, report);
    if (matcher)
        return compare_in_c(draft, matcher, fact_named(report, matcher->name),
                            fact_entry(draft, section, matcher->name));
    refuse(draft, "it cannot tell in C what the check objects to");
    return (struct symptom_code){"0", ""};
}

static const char *same_result(struct draft *draft, const struct native_call *call)
{
    const char *result = call->result;
    const char *value = arena_copy(&draft->arena, result, strcspn(result, " "));
    const char *condition =
        same(result, "NULL")
            ? "result == -1"
            : FILL(&draft->arena, recipe_text(draft->recipe, "returned", NULL), "value", value);
    const char *error = call->outputs.count ? call->outputs.items[0] : "";
    return starts_with(error, "errno=")
               ? FORMAT(draft, "%s && errno == %s", condition, error + strlen("errno="))
               : condition;
}

/* A step may report another error than any of its calls gave, such as a completion's. */
static bool gave_status(const struct native_call *call, const struct report *report)
{
    const char *name = report->native;
    return succeeded(report) || strstr(call->text, name) || strstr(name, call->result);
}

void check_call(struct draft *draft)
{
    const struct serving *serving = &draft->serving;
    const struct reply *reply = serving->exchange->reply;
    const struct native_call *call = serving->deciding;
    bool failed = !succeeded(&reply->report) || reply->leftovers.count;
    const struct node *entry =
        serving->step ? recipe_node(draft->recipe, "steps", serving->step->keyword) : NULL;
    const char *fails_later = fill_for_step(draft, text_under(entry, "fails-later"));
    if (!reply->leftovers.count && !has_wrong_status(draft, &reply->report)) {
        conclude_with(draft, serving->role,
                      wrong_fact(draft, serving->step->keyword, &reply->report));
    } else if (failed && fails_later && call && !has_failed(call)) {
        conclude_with(
            draft, serving->role,
            (struct symptom_code){
                fails_later, FORMAT(draft, "%s() was taken, but has not worked", call->function)});
    } else if (failed && draft->patient && call && has_failed(call) && serving->has_result &&
               !may_be_refused(draft)) {
        /* The error may come of a stale errno, and so be another in the program. */
        conclude_with(draft, serving->role,
                      (struct symptom_code){
                          FORMAT(draft, "!(%s)", recipe_text(draft->recipe, "worked", NULL)),
                          FORMAT(draft, "%s() failed with %%#lx", call->function), "result"});
    } else if (!call || !call->result || !serving->has_result ||
               !gave_status(call, &reply->report)) {
        refuse(draft, "the status that is wrong is no result of one call");
    } else {
        const char *condition =
            failed ? same_result(draft, call) : recipe_text(draft->recipe, "worked", NULL);
        conclude_with(
            draft, serving->role,
            (struct symptom_code){condition, FORMAT(draft, "%s() returned %s", call->function,
                                                    failed ? call->result : "no error")});
    }
}

/* Such as "FI_ETRUNC"; the adapter's word for a number that has no name is no C. */
static const char *status_code(struct draft *draft, const struct report *report)
{
    const char *native = report->native;
    if (succeeded(report))
        return "found->status == 0";
    return isupper((unsigned char)*native) && !native[token_length(native)]
               ? FORMAT(draft, "found->status == %s", native)
               : "found->status != 0";
}

static struct symptom_code wrong_status(struct draft *draft, const char *title,
                                        const struct report *report)
{
    return (struct symptom_code){status_code(draft, report),
                                 FORMAT(draft, "%s completed with %s", title,
                                        succeeded(report) ? "success" : report->native)};
}

static struct symptom_code wrong_number(struct draft *draft, const struct matcher *matcher,
                                        struct maybe number)
{
    const struct fact fact = {matcher->name, .number = number.value};
    return compare_in_c(draft, matcher, number.given ? &fact : NULL,
                        fact_entry(draft, "completion", matcher->name));
}

static bool is_wrong(const struct matcher *matcher, struct maybe number, bool absence_tells)
{
    struct comparison comparison = {0};
    compare_number(&comparison, matcher, number, absence_tells);
    comparison_release(&comparison);
    return comparison.answer == ANSWER_BROKEN;
}

static struct symptom_code wrong_field(struct draft *draft, const struct arrival *arrival)
{
    const struct step *step = draft->failure->step;
    const struct completion_check *wanted = &step->completion;
    const struct event *event = &arrival->event;
    const char *context = arrival->operation ? arrival->operation->label->name : "none";
    const struct node *entry = recipe_node(draft->recipe, "steps", "completion");
    if (step->queue && !same(step->queue->name, event->queue))
        return (struct symptom_code){
            FORMAT(draft, "found->queue != %s", queue_code(draft, step->role, step->queue->name)),
            "it completed on another queue"};
    if (wanted->context_name &&
        (!same(wanted->context_name, context) || event->unknown_context.given)) {
        const char *code = code_for_name(draft, step->role, wanted->context_name);
        return (struct symptom_code){FORMAT(draft, "found->context != %s", code ? code : "NULL"),
                                     "the completion has another context"};
    }
    if (is_wrong(wanted->len, event->len, false))
        return wrong_number(draft, wanted->len, event->len);
    if (is_wrong(wanted->data, event->data, true))
        return wrong_number(draft, wanted->data, event->data);
    const char *is_op = text_under(node_get(entry, "ops"), opcode_words[wanted->op]);
    if (wanted->op && wanted->op != event->op && is_op)
        return (struct symptom_code){FORMAT(draft, "!(%s)", is_op),
                                     "the completion is of another kind"};
    const char *endpoint =
        step->endpoint && *event->endpoint && !same(event->endpoint, step->endpoint->name)
            ? code_for_name(draft, step->role, step->endpoint->name)
            : NULL;
    if (endpoint && text_under(entry, "other-endpoint"))
        return (struct symptom_code){
            FILL(&draft->arena, text_under(entry, "other-endpoint"), "endpoint", endpoint),
            "the completion names another endpoint"};
    return wrong_fact(draft, "completion", &event->report);
}

static void conclude_on_entry(struct draft *draft, const char *variable, const char *lookup,
                              struct symptom_code symptom)
{
    spare_wait(draft, lookup);
    say(draft, draft->failure->role, "%s = %s;", variable, lookup);
    symptom.condition = FORMAT(draft, strstr(symptom.condition, "||") ? "%s && (%s)" : "%s && %s",
                               variable, symptom.condition);
    conclude_with(draft, draft->failure->role, symptom);
}

static void check_completion(struct draft *draft, const struct observation *seen)
{
    const char *lookup = completion_code(draft, seen);
    const char *title = seen->operation ? title_of(draft, seen->operation) : "it";
    if (!lookup)
        refuse(draft, "the operation has no context by which to find its completion");
    else if (!seen->arrival)
        conclude(draft, FORMAT(draft, "!%s", lookup),
                 seen->operation ? FORMAT(draft, "%s never completed", title)
                                 : "no completion came");
    else
        conclude_on_entry(draft, "found", lookup,
                          has_wrong_status(draft, &seen->arrival->event.report)
                              ? wrong_status(draft, title, &seen->arrival->event.report)
                              : wrong_field(draft, seen->arrival));
}

static const struct arrival *completion_by(const struct operation *operation,
                                           const struct observation *seen)
{
    const struct arrival *arrival = operation->completion;
    bool is_late =
        arrival && operation->label->role == seen->role && arrival->position >= seen->arrived;
    return is_late ? NULL : arrival;
}

/* The end of the connection is an outcome too, and so is that of the marker behind it. */
static const char *silence_code(struct draft *draft, const struct operation *operation)
{
    const struct observation *seen = draft->failure;
    const struct operation *marker = operation->marker;
    const char *code = FORMAT(draft, "!wait_for(%s)", context_code(draft, operation));
    if (marker && context_code(draft, marker) && marker->label->role == seen->role &&
        !completion_by(marker, seen))
        code = FORMAT(draft, "%s && !completion_of(%s)", code, context_code(draft, marker));
    if (seen->outcome->status == CODE_TIMEOUT &&
        side_declares(side_of(draft->scenario, seen->role), "connected"))
        code = FORMAT(draft, "%s && !event_of(ENDED, %zu)", code,
                      1 + count_arrivals(draft, seen->role, seen->arrived, PF_EVENT_ENDED, NULL));
    return code;
}

/* It succeeded, as far as it completes at all, and so did every marker behind it. */
static const char *success_code(struct draft *draft, const struct operation *operation)
{
    const char *own = context_code(draft, operation);
    const struct operation *marker = operation->marker;
    const char *behind = marker && marker->label->role == operation->label->role
                             ? success_code(draft, marker)
                             : NULL;
    if (!own || (operation->label->silent && !operation->completion))
        return own && behind ? FORMAT(draft, "%s && !completion_of(%s)", behind, own) : behind;
    return FORMAT(draft, "succeeds(%s)%s%s", own, behind ? " && " : "", behind ? behind : "");
}

static void check_outcome(struct draft *draft, const struct operation *operation)
{
    const struct observation *seen = draft->failure;
    const struct arrival *own = completion_by(operation, seen);
    const char *title = title_of(draft, operation);
    const char *context = context_code(draft, operation);
    bool went_well = own ? succeeded(&own->event.report) : operation->label->silent;
    bool is_status = has_wrong_status(draft, seen->outcome);
    if (succeeded(seen->outcome) && is_status && success_code(draft, operation)) {
        conclude(draft, success_code(draft, operation), FORMAT(draft, "%s succeeded", title));
    } else if (went_well && operation->marker && is_status) {
        await_operation(draft, &(struct operation){operation->label, operation->reply}, false);
        check_outcome(draft, operation->marker);
    } else if (!context) {
        refuse(draft, "the operation has no context by which to find its completion");
    } else if (own) {
        conclude_on_entry(draft, "found", FORMAT(draft, "wait_for(%s)", context),
                          is_status ? wrong_status(draft, title, &own->event.report)
                                    : wrong_fact(draft, "completion", &own->event.report));
    } else {
        spare_wait(draft, silence_code(draft, operation));
        conclude_with(draft, operation->label->role,
                      (struct symptom_code){silence_code(draft, operation),
                                            FORMAT(draft, "%s never completed", title)});
    }
}

static void check_state(struct draft *draft, const struct observation *seen)
{
    size_t endings = count_arrivals(draft, seen->role, seen->arrived, PF_EVENT_ENDED, NULL);
    const char *marker = seen->outcome ? context_code(draft, draft->marker) : NULL;
    if (seen->step->connection.state == CONNECTION_ENDED)
        conclude(draft, FORMAT(draft, "!wait_for_event(ENDED, %zu)", endings + 1),
                 "the connection has not ended");
    else if (marker)
        conclude(draft, FORMAT(draft, "!succeeds(%s)", marker), "the connection is unusable");
    else
        conclude(draft, FORMAT(draft, "wait_for_event(ENDED, %zu)", endings),
                 "the connection has ended");
}

static void check_event(struct draft *draft, const struct observation *seen,
                        enum pf_event_kind kind)
{
    const struct event *event = seen->arrival ? &seen->arrival->event : NULL;
    const char *lookup = event_code(draft, seen, kind);
    const struct list *statuses = seen->step ? &seen->step->expects.statuses : NULL;
    if (!event)
        conclude(draft, FORMAT(draft, "!%s", lookup),
                 FORMAT(draft, "the event '%s' never came", event_words[kind]));
    else if (event->kind != kind)
        conclude(draft, lookup, FORMAT(draft, "the event is '%s'", event_words[event->kind]));
    else if (statuses && statuses->count && !status_fits(statuses, &event->report))
        conclude_on_entry(
            draft, "event_found", lookup,
            (struct symptom_code){FORMAT(draft, "event_found->status == %s", event->report.native),
                                  FORMAT(draft, "the event is %s", event->report.native)});
    else
        conclude_on_entry(draft, "event_found", lookup, wrong_fact(draft, "event", &event->report));
}

/* A completion that should not have come. */
static void check_surplus(struct draft *draft, const struct arrival *arrival)
{
    const struct observation *seen = draft->failure;
    const char *context = context_code(draft, arrival->operation);
    say(draft, seen->role, "idle(0.2);");
    if (context && arrival->operation->completion != arrival)
        conclude(draft, FORMAT(draft, "count_completions(%s) > 1", context),
                 FORMAT(draft, "%s completed twice", title_of(draft, arrival->operation)));
    else
        conclude_on_entry(draft, "found", lookup_code(draft, seen->role, arrival, true),
                          wrong_status(draft,
                                       context ? title_of(draft, arrival->operation) : "something",
                                       &arrival->event.report));
}

static bool is_left_over(const struct arrival *arrival, const json_t *finding)
{
    const char *observed = text_at(finding, "observed");
    if (!is_completion(arrival) || arrival->claimed)
        return false;
    if (starts_with(observed, "a second"))
        return arrival->operation && arrival->operation->completion != arrival;
    return flag_at(finding, "control") != succeeded(&arrival->event.report) &&
           (flag_at(finding, "control") || !arrival->operation ||
            arrival->operation->label->opcode == PF_OP_RECEIVE);
}

static void check_quiet(struct draft *draft, const struct observation *seen)
{
    const struct list *arrivals = arrivals_of(draft->record, seen->role);
    for (size_t i = 0; i < seen->arrived && !draft->concluded; i++) {
        const struct arrival *arrival = arrivals->items[i];
        if (seen->step ? is_unwanted(seen->step, seen->moment, arrival)
                       : is_left_over(arrival, draft->finding))
            check_surplus(draft, arrival);
    }
}

static void check_order(struct draft *draft, const struct observation *seen)
{
    const struct list *labels = &seen->step->labels;
    for (size_t i = 1; i < labels->count && !draft->concluded; i++) {
        const struct operation *first = operation_of(draft->record, labels->items[i - 1]);
        const struct operation *second = operation_of(draft->record, labels->items[i]);
        const struct operation *missing = !first->completion    ? first
                                          : !second->completion ? second
                                                                : NULL;
        if (!context_code(draft, first) || !context_code(draft, second))
            return;
        if (missing)
            conclude(draft, FORMAT(draft, "!wait_for(%s)", context_code(draft, missing)),
                     FORMAT(draft, "%s never completed", title_of(draft, missing)));
        else if (first->completion->position > second->completion->position)
            conclude(draft,
                     FORMAT(draft, "overtakes(%s, %s)", context_code(draft, second),
                            context_code(draft, first)),
                     FORMAT(draft, "%s completed before %s", title_of(draft, second),
                            title_of(draft, first)));
    }
}

void write_check(struct draft *draft)
{
    const struct observation *seen = draft->failure;
    switch (seen->sight) {
    case SAW_ENDING:
    case SAW_HANG:
        say(draft, seen->role, "idle(SECONDS);");
        conclude(draft, NULL, NULL);
        break;
    case SAW_MEMORY:
        check_memory_content(draft);
        break;
    case SAW_GUARDS:
        check_guards(draft);
        break;
    case SAW_COMPLETION:
        check_completion(draft, seen);
        break;
    case SAW_END:
    case SAW_OUTCOME:
        check_outcome(draft, seen->operation);
        break;
    case SAW_SETTLING:
        if (draft->marker)
            check_outcome(draft, draft->marker);
        break;
    case SAW_STATE:
        check_state(draft, seen);
        break;
    case SAW_CONNECTION:
        check_event(draft, seen, PF_EVENT_ESTABLISHED);
        break;
    case SAW_NO_REQUEST:
        check_event(draft, seen, PF_EVENT_REQUEST);
        break;
    case SAW_EVENT:
        check_event(draft, seen, seen->step->connection.event);
        break;
    case SAW_QUIET:
    case SAW_UNCLAIMED:
        check_quiet(draft, seen);
        break;
    case SAW_ORDER:
        check_order(draft, seen);
        break;
    default:
        break;
    }
}
