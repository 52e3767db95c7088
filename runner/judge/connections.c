/* Connections, their events, and what markers show. */
#include <string.h>

#include "runner/judge/sights.h"

static struct check connection_control(const struct judging *judging)
{
    struct check check = plain_control(judging, "connect-works");
    check.by = SIDE_EITHER;
    if (!check.line)
        check.line = node_get(judging->scenario->file->root, "connect")->line;
    return check;
}

void judge_handshake(struct judging *judging, const struct observation *seen)
{
    struct check check = connection_control(judging);
    require_success(judging, &check, seen->text, &seen->reply->report);
}

void judge_connection(struct judging *judging, const struct observation *seen)
{
    const struct event *event = seen->arrival ? &seen->arrival->event : NULL;
    if (event && (is_excused(judging, &event->report) || event->kind == PF_EVENT_ESTABLISHED))
        return;
    struct check check = connection_control(judging);
    struct comparison comparison = {0};
    compare_words(&comparison, "connection", "established",
                  event ? event_words[event->kind] : "not established in time");
    if (event)
        text_add(&comparison.observed, " (%s)", event->report.native);
    enter_answer(judging, &check, &comparison);
}

void judge_no_request(struct judging *judging, const struct observation *seen)
{
    (void)seen;
    struct check check = connection_control(judging);
    struct comparison comparison = {0};
    compare_words(&comparison, "", "a connection request", "none in time");
    enter_answer(judging, &check, &comparison);
}

static bool is_reliable(const struct scenario *scenario)
{
    return side_declares(scenario->sides[SIDE_IMPL], "reliable") &&
           side_declares(scenario->sides[SIDE_PEER], "reliable");
}

/* Where the case gives no cause for it, a marker that fails is a plain operation that fails. */
void judge_settling(struct judging *judging, const struct observation *seen)
{
    const struct scenario *scenario = judging->scenario;
    if (succeeded(seen->outcome) || is_excused(judging, seen->outcome))
        return;
    if ((!scenario->disrupts || !seen->step) && is_reliable(scenario)) {
        struct check check =
            plain_control(judging, scenario->markers_read ? "read-works" : "send-works");
        check.by = SIDE_EITHER;
        require_success(judging, &check, "a marker", seen->outcome);
    } else if (seen->outcome->status == CODE_TIMEOUT || seen->outcome->status == PF_AGAIN) {
        judging->unsettled = arena_format(&judging->arena, "the marker of line %d never came back",
                                          seen->step ? seen->step->node->line : 0);
    }
}

/* If a marker may pass what should have worked, the later steps would race with that. */
void judge_disorder(struct judging *judging, const struct observation *seen)
{
    const struct label *label = seen->operation->label;
    const char *why = arena_format(&judging->arena, "%s may pass %s without a promise of %s",
                                   seen->by_marker ? "a marker" : "a later send",
                                   step_title(judging, label->step), seen->text);
    if (seen->by_marker && !label->doomed) {
        ledger_give_up(&judging->ledger, why);
        judging->bearing.ends = true;
        return;
    }
    judging->only_failures_reordered =
        seen->by_marker && (!judging->reordered || judging->only_failures_reordered);
    judging->reordered = why;
    if (seen->by_marker)
        judging->unsettled = why;
}

void judge_state(struct judging *judging, const struct observation *seen)
{
    const struct report *probe = seen->outcome;
    if (probe && is_excused(judging, probe))
        return;
    const char *state = seen->ended        ? "ended"
                        : !probe           ? "not ended in time"
                        : succeeded(probe) ? "alive"
                                           : "unusable";
    enum connection_state wanted = seen->step->connection.state;
    struct comparison comparison = {0};
    compare_words(&comparison, "connection", wanted ? connection_words[wanted] : state, state);
    if (!seen->ended && probe && !succeeded(probe)) {
        text_add(&comparison.observed, ": ");
        describe_status(&comparison.observed, probe);
    }
    struct check check = step_check(seen->step);
    enter_answer(judging, &check, &comparison);
}

/* Transports may pad private data, so only its start is compared. */
static void compare_private_data(struct judging *judging, struct comparison *comparison,
                                 const char *wanted, const char *observed)
{
    size_t length = *wanted ? strnlen(observed, strlen(wanted)) : strlen(observed);
    compare_words(comparison, "private data", *wanted ? wanted : "none",
                  length ? arena_copy(&judging->arena, observed, length) : "none");
}

void judge_event(struct judging *judging, const struct observation *seen)
{
    const struct step *step = seen->step;
    const struct list *statuses = &step->expects.statuses;
    const struct event *event = seen->arrival ? &seen->arrival->event : NULL;
    struct check check = step_check(step);
    if (!event && step->of) {
        not_observed(judging, &check,
                     arena_format(&judging->arena, "%s never came", step->of->name));
        return;
    }
    if (event && is_excused_from(judging, step, &event->report))
        return;

    struct comparison comparison = {0};
    compare_words(&comparison, "event", event_words[step->connection.event],
                  event ? event_words[event->kind] : "none in time");
    if (event && statuses->count)
        compare_status(&comparison, statuses, &event->report);
    if (event && *event->report.native && (!statuses->count || succeeded(&event->report)))
        text_add(&comparison.observed, " (%s)", event->report.native);
    /* Framing can explain other bytes, but not an event that is missing or of another kind. */
    if (comparison.answer == ANSWER_BROKEN)
        check.convention = NULL;
    if (event && step->connection.private_data)
        compare_private_data(judging, &comparison, step->connection.private_data,
                             event->private_data);
    if (event)
        compare_facts(&comparison, &step->expects.facts, &event->report);
    enter_answer(judging, &check, &comparison);
}
