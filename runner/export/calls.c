/* The native calls that served one request, as statements. */
#include "runner/export/draft.h"

static const char *about(const struct draft *draft, const struct native_call *call, const char *key)
{
    return text_under(recipe_node(draft->recipe, "calls", call->function), key);
}

static bool is_among(const struct draft *draft, const char *list, const struct native_call *call)
{
    const char *names = recipe_text(draft->recipe, list, NULL);
    return names && has_word(names, " \n", call->function);
}

bool serves_failure(const struct draft *draft)
{
    const struct observation *seen = draft->failure;
    const struct reply *reply = draft->serving.exchange->reply;
    bool was_refused = seen->operation && seen->operation->reply && !was_posted(seen->operation);
    if (!reply || seen->sight == SAW_MEMORY || seen->sight == SAW_GUARDS)
        return false;
    return reply == seen->reply || (was_refused && reply == seen->operation->reply) ||
           (&reply->report == seen->outcome && !succeeded(seen->outcome));
}

static bool posts_marker(const struct draft *draft)
{
    const struct request *request = draft->serving.exchange->request;
    return request->operation && is_for_marker(draft, draft->serving.role, request);
}

bool may_be_refused(const struct draft *draft)
{
    const struct step *step = draft->serving.step;
    return step && !posts_marker(draft) && draft->serving.exchange->request->op != OP_ADDRESS &&
           (may_fail(step) || !wants_success(&step->expects.statuses) ||
            (step->label && step->label->doomed));
}

/* What the queues gave meanwhile is progress()'s to read. It may bring a connection request. */
static void note_progress(struct draft *draft, const struct native_call *call)
{
    const struct role *role = draft->serving.role;
    const char *type = recipe_text(draft->recipe, "request", NULL);
    for (size_t i = 0; call->line == LINE_OF_PROGRESS && i < call->outputs.count; i++) {
        const char *at = call->outputs.items[i];
        for (size_t length; (length = token_length(at)); at += length) {
            struct variable *variable = traced_variable(draft, role, at, length);
            if (!variable || variable->assigned || variable->is_context || variable->buffer ||
                variable->from_progress)
                continue;
            variable->from_progress = true;
            draft->requests[role->index] += same(variable->type, type);
            if (same(variable->type, type) ||
                recipe_text(draft->recipe, "request-brings", variable->type))
                variable->request = draft->requests[role->index];
        }
    }
}

static bool is_post_to_repeat(const struct list *calls, size_t index, const char *again)
{
    const struct native_call *call = calls->items[index];
    for (size_t i = index + 1; same(call->result, again) && i < calls->count; i++) {
        if (starts_with(((const struct native_call *)calls->items[i])->text, call->function))
            return true;
    }
    return false;
}

static bool is_changed(const struct list *calls, const char *copy)
{
    for (size_t i = 0; i < calls->count; i++) {
        const struct native_call *call = calls->items[i];
        if (same(call->function, "SET") && code_uses(call->text, copy))
            return true;
    }
    return false;
}

/* True for the making and the release of a copy that nothing changes: its original will do. */
static bool is_needless_copy(struct draft *draft, const struct list *calls,
                             const struct native_call *call)
{
    const struct role *role = draft->serving.role;
    const char *first = call->arguments.count ? call->arguments.items[0] : "";
    struct variable *given = traced_variable(draft, role, first, strlen(first));
    /* A changed copy may point to what is not its to free. */
    if (given && is_among(draft, "releases", call))
        return given->original || is_changed(calls, first);
    if (!given || draft->patient || !is_among(draft, "copies", call) || !call->result ||
        is_changed(calls, call->result))
        return false;
    struct variable *copy = traced_variable(draft, role, call->result, strlen(call->result));
    if (copy)
        copy->original = given;
    return copy;
}

/* What the recipe says of the native step in hand, or NULL. */
static const struct node *step_entry(const struct draft *draft)
{
    return draft->serving.exchange->request->op == OP_NATIVE
               ? recipe_node(draft->recipe, "steps", draft->serving.step->keyword)
               : NULL;
}

static struct list calls_to_write(struct draft *draft, const struct list *all)
{
    const struct serving *serving = &draft->serving;
    const char *again = recipe_text(draft->recipe, "again", NULL);
    const char *only = fill_for_step(draft, text_under(step_entry(draft), "only-with"));
    const struct node *obstacles = recipe_node(draft->recipe, "cannot-with", NULL);
    struct list calls = {0};
    for (size_t i = 0; i < all->count; i++) {
        const struct native_call *call = all->items[i];
        for (size_t j = 0; j < node_pairs(obstacles); j++) {
            if (code_uses(call->text, node_key(obstacles, j)->text))
                refuse(draft, "%s", node_value(obstacles, j)->text);
        }
        if (call->incomplete)
            refuse(draft, "%s made more or longer calls than a trace holds", serving->role->name);
        else if (!call->function)
            refuse(draft, "its adapter does not record calls as C");
        else if ((call->line != LINE_OF_PROGRESS || about(draft, call, "awaits")) &&
                 (!only || code_uses(call->text, only)) && !is_post_to_repeat(all, i, again) &&
                 !is_needless_copy(draft, all, call))
            list_append(&draft->arena, &calls, call);
    }
    return calls;
}

/* Adds its arguments to those of the request in hand. */
static const char *code_of(struct draft *draft, const struct native_call *call)
{
    struct list *arguments = arena_allocate(&draft->arena, sizeof(*arguments));
    struct text joined = {0};
    bool only_looks = same(call->function, "HOLDS");
    for (size_t i = 0; i < call->arguments.count - only_looks; i++) {
        list_append(&draft->arena, arguments, code_for_argument(draft, call, i));
        text_join(&joined, ", ", "%s", (const char *)arguments->items[i]);
    }
    list_append(&draft->arena, &draft->serving.calls, call);
    list_append(&draft->arena, &draft->serving.arguments, arguments);
    const char *list = arena_adopt(&draft->arena, text_take(&joined));
    if (only_looks)
        return list;
    if (same(call->function, "SET") && arguments->count == 2)
        return FORMAT(draft, "%s = %s", (char *)arguments->items[0], (char *)arguments->items[1]);
    if (same(call->function, "UNBLOCK"))
        return FORMAT(draft, "fcntl(%s, F_SETFL, O_NONBLOCK)", list);
    return about(draft, call, "as") ? about(draft, call, "as")
                                    : FORMAT(draft, "%s(%s)", call->function, list);
}

/* The variable that the call gives a value to: as its result, or through the first fresh output. */
static struct variable *made_by(struct draft *draft, const struct native_call *call)
{
    const struct role *role = draft->serving.role;
    struct variable *made =
        call->result ? traced_variable(draft, role, call->result, strlen(call->result)) : NULL;
    if (made)
        return first_mentioned(draft, translate(draft, call->result));
    if (same(call->function, "SET") && call->arguments.count)
        return traced_variable(draft, role, call->arguments.items[0],
                               strlen(call->arguments.items[0]));
    return NULL;
}

/* A post that was told to try again until it worked, or until its time was up. */
static const char *with_retries(struct draft *draft, const struct native_call *call,
                                const char *code)
{
    const struct request *request = draft->serving.exchange->request;
    bool retries =
        recipe_text(draft->recipe, "again", NULL) && request->patience > 0 &&
        (request->op == OP_POST ? !same(call->function, "memcpy") : is_among(draft, "posts", call));
    return retries ? FORMAT(draft, "RETRY(%s)", code) : code;
}

static void say_call(struct draft *draft, const struct native_call *call, const char *code,
                     bool decides)
{
    const struct role *role = draft->serving.role;
    const struct variable *made = made_by(draft, call);
    const char *tried = with_retries(draft, call, code);
    bool has_status = call->result && *call->result && !same(call->result, "void");
    bool is_handle = made || same(call->result, "NULL");
    const char *value = made ? FORMAT(draft, "%s = %s", made->mention, code) : code;
    const char *failed =
        is_handle ? FORMAT(draft, "!(%s)", value)
                  : FILL(&draft->arena, recipe_text(draft->recipe, "failed", NULL), "call", tried);
    draft->serving.has_result |= decides && has_status;
    if (decides && serves_failure(draft) && has_status)
        say(draft, role, "result = %s;", is_handle ? FORMAT(draft, "-%s", failed) : tried);
    else if (made &&
             (!has_status || is_among(draft, "copies", call) || is_among(draft, "questions", call)))
        say(draft, role, "%s;", has_status ? value : code)->defines = (struct variable *)made;
    else if (!call->result)
        say(draft, role, "%s;", tried)->comment =
            draft->failure->sight == SAW_HANG ? "This call hangs." : "It crashes in this call.";
    else if (has_failed(call) && decides && draft->serving.step && !may_be_refused(draft))
        /* The rest of the run is no guide to what follows on a call that works. */
        say(draft, role, "if (!(%s))\n    finish(SOUND, \"%s() has worked\\n\");", failed,
            call->function);
    else if (has_failed(call))
        say(draft, role, "%s; /* %s */", tried, fit_for_comment(&draft->arena, call->result));
    else if (!has_status || is_among(draft, "values", call) ||
             draft->serving.exchange->request->op == OP_CLOSE)
        say(draft, role, "%s;", value);
    else if (posts_marker(draft) && draft->serving.step && draft->scenario->disrupts)
        say(draft, role, "%s;", tried);
    else if (decides && may_be_refused(draft))
        say(draft, role, "if (%s)\n    finish(SOUND, \"%s() was refused\\n\");", failed,
            call->function);
    else
        say(draft, role, is_handle ? "NEED(%s);" : "CHECK(%s);", is_handle ? value : tried);
}

/* The handle that the call has made, for later steps to name and perhaps for progress() to read. */
static void note_handle(struct draft *draft, const struct native_call *call)
{
    const struct serving *serving = &draft->serving;
    const struct request *request = serving->exchange->request;
    const struct variable *handle = made_by(draft, call);
    const char *makes = fill_for_step(draft, about(draft, call, "makes"));
    handle = makes ? first_mentioned(draft, makes) : handle;
    const struct variable **root = &draft->roots[serving->role->index];
    if (request->op == OP_OPEN && about(draft, call, "root"))
        *root = first_mentioned(draft, fill_for_step(draft, about(draft, call, "root")));
    if (!handle || has_failed(call))
        return;
    const char *name = request->op == OP_ACCEPT ? request->connection.endpoint : request->name;
    const struct object *object = name ? role_object(serving->role, name) : NULL;
    if (object && request->op != OP_NATIVE && !is_among(draft, "copies", call) &&
        !is_among(draft, "questions", call))
        draft->handles[object->index] = handle;
    if (about(draft, call, "read-by") && request->op != OP_NATIVE) {
        struct queue *queue = arena_allocate(&draft->arena, sizeof(*queue));
        *queue =
            (struct queue){serving->role, object, handle, *root, about(draft, call, "read-by")};
        list_append(&draft->arena, &draft->queues, queue);
    }
}

static void say_template(struct draft *draft, const char *template)
{
    const char *code = fill_for_step(draft, template);
    const char *reason = text_under(step_entry(draft), "unfit");
    if (template && !code && reason)
        refuse(draft, "%s", reason);
    else if (template && !code)
        refuse(draft, "the recipe for %s does not fit this use of it",
               draft->serving.step ? draft->serving.step->keyword : "a call");
    else if (code && *code)
        say(draft, draft->serving.role, "%s", code);
}

static void write_call(struct draft *draft, const struct native_call *call, const char *code,
                       bool decides)
{
    const struct role *role = draft->serving.role;
    bool is_step = draft->serving.exchange->request->op == OP_NATIVE;
    if (same(call->result, "on another thread")) {
        if (!about(draft, call, "aside"))
            refuse(draft, "it needs a second thread for %s()", call->function);
        say_template(draft, about(draft, call, "aside"));
        draft->serving.has_thread = true;
        return;
    }
    say_template(draft, about(draft, call, "awaits"));
    if (!same(call->function, "HOLDS") &&
        (is_step || !is_among(draft, "questions", call) || made_by(draft, call) ||
         (decides && serves_failure(draft))))
        say_call(draft, call, code, decides);
    else if (strchr(code, '&') && first_mentioned(draft, strchr(code, '&')))
        say(draft, role, "%s;", code)->defines = first_mentioned(draft, strchr(code, '&'));
    note_outputs(draft, call, code);
    note_handle(draft, call);
    const char *seeding = seeding_code(draft, role, about(draft, call, "seeds"),
                                       fill_for_step(draft, about(draft, call, "with")));
    if (seeding && !has_failed(call))
        say(draft, role, "%s", seeding);
}

/* The call whose result became the reply's status: the last that failed, or else the last. */
static size_t deciding_call(const struct draft *draft, const struct list *calls)
{
    const struct reply *reply = draft->serving.exchange->reply;
    size_t last = SIZE_MAX;
    for (size_t i = calls->count; i-- > 0;) {
        const struct native_call *call = calls->items[i];
        if (has_failed(call) && reply && (!succeeded(&reply->report) || reply->leftovers.count))
            return i;
        if (last == SIZE_MAX && call->line != LINE_OF_PROGRESS &&
            (draft->serving.exchange->request->op == OP_NATIVE ||
             !is_among(draft, "questions", call)) &&
            !is_among(draft, "copies", call) &&
            !has_word("SET HOLDS UNBLOCK", " ", call->function) && !same(call->result, "void") &&
            !same(call->result, "on another thread") && !is_among(draft, "values", call))
            last = i;
    }
    return last;
}

/* What the failing check needs done `before` the step, such as reading the clock, or `instead`. */
static const char *for_check(struct draft *draft, const char *key)
{
    const struct serving *serving = &draft->serving;
    const struct matcher *fact = serves_failure(draft) && serving->step
                                     ? broken_fact(draft, &serving->exchange->reply->report)
                                     : NULL;
    return fact ? text_under(fact_entry(draft, serving->step->keyword, fact->name), key) : NULL;
}

/* The template in the place of a step's calls: `instead`, or `when-KEY` if it has that key. */
static const char *replacement(struct draft *draft, const struct node *entry)
{
    const struct step *step = draft->serving.step;
    if (for_check(draft, "instead"))
        return for_check(draft, "instead");
    for (size_t i = 0; entry && i < step->settings.count; i++) {
        const char *key = ((const struct setting *)step->settings.items[i])->key;
        if (text_under(entry, FORMAT(draft, "when-%s", key)))
            return text_under(entry, FORMAT(draft, "when-%s", key));
    }
    return text_under(entry, "instead");
}

void write_calls(struct draft *draft)
{
    struct serving *serving = &draft->serving;
    struct list all =
        calls_during(&draft->arena, draft->record, serving->role, serving->exchange->request);
    struct list calls = calls_to_write(draft, &all);
    const struct node *entry = step_entry(draft);
    const char *instead = replacement(draft, entry);
    size_t deciding = deciding_call(draft, &calls);
    if (text_under(entry, "cannot"))
        refuse(draft, "%s", text_under(entry, "cannot"));
    say_template(draft, text_under(entry, "before"));
    for (size_t i = 0; i < calls.count && !draft->refusal; i++) {
        const char *code = code_of(draft, calls.items[i]);
        if (i == deciding)
            serving->deciding = calls.items[i];
        if (i == deciding && !instead)
            say_template(draft, for_check(draft, "before"));
        const struct native_call *call = calls.items[i];
        if (!instead && !same(call->function, text_under(entry, "without")))
            write_call(draft, calls.items[i], code, i == deciding);
    }
    for (size_t i = 0; i < all.count; i++)
        note_progress(draft, all.items[i]);
    if (instead)
        say_template(draft, for_check(draft, "before"));
    say_template(draft, instead);
    if (!serves_failure(draft))
        say_template(draft, text_under(entry, "after"));
    if (serving->has_thread)
        say_template(draft, text_under(entry, "after-aside"));
    serving->has_result |= instead && code_uses(instead, "result");
}
