/* What the case waited for, as waits on the log that progress() keeps. */
#include <ctype.h>

#include "runner/export/draft.h"

const char *context_code(struct draft *draft, const struct operation *operation)
{
    const struct variable *context = operation ? draft->contexts[operation->label->number] : NULL;
    return context ? reference_to(draft, context) : NULL;
}

const char *queue_code(struct draft *draft, const struct role *role, const char *name)
{
    const struct object *queue = role_object(role, name);
    if (queue && draft->handles[queue->index])
        return draft->handles[queue->index]->mention;
    refuse(draft, "no call has made the queue %s", name);
    return "NULL";
}

static bool is_outbound(const struct arrival *arrival)
{
    return arrival->operation && arrival->operation->label->opcode != PF_OP_RECEIVE &&
           arrival->operation->label->opcode != PF_OP_UNKNOWN;
}

/* Where transmits complete too, an entry's place in its queue is chance. */
static bool takes_transmits(const struct draft *draft, const struct role *role, const char *queue)
{
    const struct list *arrivals = arrivals_of(draft->record, role);
    for (size_t i = 0; i < arrivals->count; i++) {
        const struct arrival *arrival = arrivals->items[i];
        if (same(arrival->event.queue, queue) && is_outbound(arrival))
            return true;
    }
    return false;
}

size_t count_arrivals(const struct draft *draft, const struct role *role, size_t first,
                      enum pf_event_kind kind, const char *queue)
{
    const struct list *arrivals = arrivals_of(draft->record, role);
    size_t count = 0;
    for (size_t i = 0; i < first; i++) {
        const struct arrival *arrival = arrivals->items[i];
        count += arrival->event.kind == kind && (!queue || same(arrival->event.queue, queue)) &&
                 !(draft->spares_markers && arrival->operation && !arrival->operation->label->step);
    }
    return count;
}

const char *lookup_code(struct draft *draft, const struct role *role, const struct arrival *arrival,
                        bool by_context)
{
    const char *queue = arrival->event.queue;
    const char *context = context_code(draft, arrival->operation);
    if (context && (by_context || takes_transmits(draft, role, queue)))
        return FORMAT(draft, "completion_of(%s)", context);
    return FORMAT(draft, "completion_on(%s, %zu)", queue_code(draft, role, queue),
                  1 + count_arrivals(draft, role, arrival->position, PF_EVENT_COMPLETION, queue));
}

const char *completion_code(struct draft *draft, const struct observation *seen)
{
    const struct step *step = seen->step;
    bool by_context = seen->operation && seen->operation->label->is_operation;
    if (by_context && context_code(draft, seen->operation))
        return FORMAT(draft, "wait_for(%s)", context_code(draft, seen->operation));
    if (seen->arrival)
        return FORMAT(draft, "AWAIT(%s)", lookup_code(draft, seen->role, seen->arrival, false));
    const struct object *endpoint = step->endpoint ? step->endpoint : first_endpoint(seen->role);
    const struct object *queue = step->queue ? step->queue : endpoint ? endpoint->receive : NULL;
    if (seen->operation || !queue)
        return NULL;
    return FORMAT(
        draft, "AWAIT(completion_on(%s, %zu))", queue_code(draft, seen->role, queue->name),
        1 + count_arrivals(draft, seen->role, seen->arrived, PF_EVENT_COMPLETION, queue->name));
}

const char *event_code(struct draft *draft, const struct observation *seen, enum pf_event_kind kind)
{
    const struct arrival *arrival = seen->arrival;
    kind = arrival ? arrival->event.kind : kind;
    char *name = FORMAT(draft, "%s", event_words[kind]);
    for (char *letter = name; *letter; letter++)
        *letter = (char)toupper((unsigned char)*letter);
    size_t before = arrival ? arrival->position : seen->arrived;
    return FORMAT(draft, "wait_for_event(%s, %zu)", name,
                  1 + count_arrivals(draft, seen->role, before, kind, NULL));
}

void await_operation(struct draft *draft, const struct operation *operation, bool must_work)
{
    if (!operation || !was_posted(operation))
        return;
    const struct label *label = operation->label;
    const char *context = context_code(draft, operation);
    if (context && !label->silent && !draft->awaited[label->number])
        say(draft, label->role, must_work ? "NEED(succeeds(%s));" : "wait_for(%s);", context);
    draft->awaited[label->number] = operation->completion;
    await_operation(draft, operation->marker, must_work);
}

static bool must_work(const struct operation *operation, const struct report *outcome)
{
    const struct label *label = operation->label;
    return outcome && succeeded(outcome) && label->step && !label->doomed &&
           !may_fail(label->step) && !label->examined;
}

static void wait_for_state(struct draft *draft, const struct observation *seen)
{
    size_t endings = count_arrivals(draft, seen->role, seen->arrived, PF_EVENT_ENDED, NULL);
    if (seen->outcome)
        await_operation(draft, draft->marker, false);
    else if (seen->ended && endings)
        say(draft, seen->role, "wait_for_event(ENDED, %zu);", endings);
}

/* Who has accepted needs no turn of its own for this, since the other is under way already. */
static void wait_for_connection(struct draft *draft, const struct observation *seen)
{
    size_t before = seen->arrival ? seen->arrival->position : seen->arrived;
    say(draft, seen->role, "NEED(AWAIT(connections >= %zu));",
        1 + count_arrivals(draft, seen->role, before, PF_EVENT_ESTABLISHED, NULL))
        ->is_local = !seen->step && draft->acceptor == seen->role;
}

void write_wait(struct draft *draft, const struct observation *seen)
{
    const struct operation *operation = seen->operation;
    switch (seen->sight) {
    case SAW_CONNECTION:
        wait_for_connection(draft, seen);
        break;
    case SAW_EVENT:
        if (!seen->step->of)
            say(draft, seen->role, "%s;", event_code(draft, seen, seen->step->connection.event));
        break;
    case SAW_END:
    case SAW_OUTCOME:
        await_operation(draft, operation, must_work(operation, seen->outcome));
        break;
    case SAW_COMPLETION:
        if (operation)
            await_operation(draft, operation->label->is_operation ? operation : NULL, false);
        else if (completion_code(draft, seen))
            say(draft, seen->role, "%s;", completion_code(draft, seen));
        break;
    case SAW_SETTLING:
        await_operation(draft, draft->marker, false);
        break;
    case SAW_STATE:
        wait_for_state(draft, seen);
        break;
    case SAW_ORDER:
        for (size_t i = 0; i < seen->step->labels.count; i++)
            await_operation(draft, operation_of(draft->record, seen->step->labels.items[i]), false);
        break;
    case SAW_MEMORY:
        await_operation(draft, operation_of(draft->record, seen->step->memory.as_of), false);
        break;
    default:
        break;
    }
}
