/* The walk through a record, from the first request to the finding. */
#include "runner/export/draft.h"

static void hold(struct draft *draft, struct queue *queue, bool held)
{
    if (!queue->held)
        queue->held = add_variable(draft, queue->role, "bool",
                                   FORMAT(draft, "ignore_%s", queue->handle->name));
    say(draft, queue->role, "%s = %s;", queue->held->mention, held ? "true" : "false");
}

/* With NULL for `name`, those of events. */
static void hold_queues(struct draft *draft, const char *name, bool held)
{
    for (size_t i = 0; i < draft->queues.count; i++) {
        struct queue *queue = draft->queues.items[i];
        if (queue->role == draft->serving.role &&
            (name ? queue->object && same(queue->object->name, name) : !queue->object))
            hold(draft, queue, held);
    }
}

/* progress() must keep away from a queue that the request's calls have destroyed. */
static void forget_closed_queues(struct draft *draft)
{
    const struct serving *serving = &draft->serving;
    const struct request *request = serving->exchange->request;
    const struct reply *reply = serving->exchange->reply;
    const char *closes =
        request->op != OP_NATIVE
            ? NULL
            : text_under(recipe_node(draft->recipe, "steps", serving->step->keyword), "closes");
    /* A call that has crashed here will work once that is mended. */
    if (request->op != OP_CLOSE && reply && !succeeded(&reply->report))
        return;
    const struct variable *closed = first_mentioned(draft, fill_for_step(draft, closes));
    for (size_t i = 0; i < draft->queues.count; i++) {
        struct queue *queue = draft->queues.items[i];
        bool freed =
            request->op == OP_FREE && queue->object && same(queue->object->name, request->name);
        if (queue->role == serving->role &&
            (request->op == OP_CLOSE || freed ||
             (closed && (closed == queue->handle || closed == queue->owner))))
            hold(draft, queue, true);
    }
}

static void note_operation(struct draft *draft, size_t first_statement)
{
    const struct serving *serving = &draft->serving;
    int64_t number = serving->exchange->request->operation;
    const struct operation *operation = draft->record->operations.items[number - 1];
    for (int64_t i = 1; serving->context && i < number; i++) {
        /* As when a peek's context claims its message. */
        if (draft->contexts[i] == serving->context && was_posted(operation)) {
            say(draft, serving->role, "forget(%s);", reference_to(draft, serving->context));
            break;
        }
    }
    /* A post that waits to join a list makes no call, but the list's will have its context. */
    const char *name = FORMAT(draft, "%s_ctx", identifier(draft, operation->label->name));
    draft->contexts[number] = serving->calls.count
                                  ? serving->context
                                  : traced_variable(draft, serving->role, name, strlen(name));
    if (operation->label->step)
        return;
    draft->marker = operation;
    if (first_statement < draft->statements.count && operation->label->opcode != PF_OP_RECEIVE)
        ((struct statement *)draft->statements.items[draft->statements.count - 1])->comment =
            "A marker: once it has completed, the peer has dealt with what went before.";
}

/* Where no recorded call gives the party's address, the recipe says how to ask for it. */
static void note_address(struct draft *draft)
{
    const char *template = recipe_text(draft->recipe, "address", NULL);
    if (!template)
        return;
    const struct role *role = draft->serving.role;
    struct variable *address =
        add_variable(draft, role, "struct sockaddr_in6",
                     FORMAT(draft, "%s_address", identifier(draft, role->name)));
    const char *root = draft->roots[role->index] ? draft->roots[role->index]->mention : "NULL";
    say(draft, role, "%s", FILL(&draft->arena, template, "address", address->mention, "root", root))
        ->defines = address;
    draft->address = FORMAT(draft, "(struct sockaddr *)&%s", address->mention);
}

static void write_request(struct draft *draft)
{
    const struct serving *serving = &draft->serving;
    const struct request *request = serving->exchange->request;
    switch (request->op) {
    case OP_OPEN:
        write_environment(draft, serving->role);
        break;
    case OP_ACCEPT:
        draft->acceptor = serving->role;
        break;
    case OP_FORK:
        say(draft, serving->role, "fork_idle_child();");
        break;
    case OP_HOLD:
        hold_queues(draft,
                    request->queues.queue && *request->queues.queue ? request->queues.queue : NULL,
                    request->queues.held);
        break;
    case OP_PAUSE:
        say(draft, serving->role, "signal_after_turn = SIGSTOP;");
        break;
    case OP_CROWD:
        refuse(draft, "a crowd's transfers are not recorded");
        break;
    case OP_ARM:
    case OP_TIME_REGISTRATION:
        refuse(draft, "a measurement's calls are not recorded");
        break;
    default:
        break;
    }
}

/* Whether the failure is that the last call in hand never returned. */
static bool has_broken_down(const struct draft *draft)
{
    const struct list *calls = &draft->serving.calls;
    const struct observation *seen = draft->failure;
    return (seen->sight == SAW_ENDING || seen->sight == SAW_HANG) &&
           seen->role == draft->serving.role && calls->count &&
           !((const struct native_call *)calls->items[calls->count - 1])->result;
}

static void write_exchange(struct draft *draft, const struct role *role,
                           const struct exchange *exchange)
{
    const struct request *request = exchange->request;
    const struct reply *reply = exchange->reply;
    const struct step *step =
        request->line ? draft->scenario->steps.items[exchange->moment - 2] : NULL;
    if (draft->spares_markers && is_for_marker(draft, role, request))
        return;
    size_t before = draft->statements.count;
    draft->serving = (struct serving){role, exchange, step};
    draft->in_contact |= step || request->op == OP_ADDRESS;
    write_request(draft);
    write_calls(draft);
    if (request->operation)
        note_operation(draft, before);
    if (reply && reply->remote && succeeded(&reply->report))
        note_remote(draft, reply->remote);
    for (size_t i = before; !step && request->op == OP_CREATE && i < draft->statements.count; i++)
        ((struct statement *)draft->statements.items[i])->is_local = true;
    if (request->op == OP_ADDRESS)
        note_address(draft);
    if (serves_failure(draft) && !draft->refusal)
        check_call(draft);
    else if (!draft->patient && has_broken_down(draft))
        conclude_with(draft, role, (struct symptom_code){0});
    else
        forget_closed_queues(draft);
    if (draft->patient && step && !draft->concluded && draft->statements.count > before)
        say(draft, role, "idle(0.002);");
}

/* The party that acts next, other than that one. */
static const struct role *another_party(const struct draft *draft, const struct step *step)
{
    const struct list *steps = &draft->scenario->steps;
    for (size_t i = step->index + 1; i < steps->count; i++) {
        if (((const struct step *)steps->items[i])->role != step->role)
            return ((const struct step *)steps->items[i])->role;
    }
    return draft->scenario->roles.items[!step->role->index % draft->scenario->roles.count];
}

/* These steps make no native call. */
static void begin_step(struct draft *draft, const struct step *step)
{
    draft->in_contact = true;
    if (same(step->type->name, "fill")) {
        write_fill(draft, step->memory.at, &step->memory.content.pieces);
    } else if (same(step->type->name, "remap")) {
        write_remap(draft, step);
    } else if (same(step->type->name, "kill")) {
        say(draft, step->role, "signal_after_turn = SIGKILL;");
        say(draft, another_party(draft, step), "usleep(100000); /* until it is gone */");
    } else if (same(step->type->name, "resume")) {
        say(draft, another_party(draft, step), "kill(0, SIGCONT);");
    }
}

/* The party whose next request is the oldest, if that went out before the observation. */
static const struct role *next_to_act(const struct draft *draft, const size_t *done, int64_t turn)
{
    const struct role *next = NULL;
    for (size_t i = 0; i < draft->scenario->roles.count; i++) {
        const struct list *exchanges = &draft->record->parties[i].exchanges;
        const struct exchange *exchange =
            done[i] < exchanges->count ? exchanges->items[done[i]] : NULL;
        if (exchange && exchange->request->turn <= turn) {
            turn = exchange->request->turn;
            next = draft->scenario->roles.items[i];
        }
    }
    return next;
}

static void begin_steps_until(struct draft *draft, size_t *begun, moment now)
{
    const struct list *steps = &draft->scenario->steps;
    for (; *begun + 1 < now && *begun < steps->count; ++*begun)
        begin_step(draft, steps->items[*begun]);
}

void write_story(struct draft *draft)
{
    size_t done[MOST_PARTIES] = {0};
    size_t begun = 0;
    for (size_t i = 0; !draft->concluded && !draft->refusal; i++) {
        const struct observation *seen = draft->record->observations.items[i];
        for (const struct role *role; (role = next_to_act(draft, done, seen->turn));) {
            const struct exchange *exchange =
                draft->record->parties[role->index].exchanges.items[done[role->index]++];
            if (exchange->request->line)
                begin_steps_until(draft, &begun, exchange->moment);
            write_exchange(draft, role, exchange);
            if (draft->concluded || draft->refusal)
                return;
        }
        if (seen->step)
            begin_steps_until(draft, &begun, seen->moment);
        if (seen != draft->failure) {
            write_wait(draft, seen);
            continue;
        }
        draft->serving.role = seen->role;
        write_check(draft);
        if (!draft->concluded)
            refuse(draft, "no program can make this check yet");
    }
}
