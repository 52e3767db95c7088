#include "runner/execute/session.h"

#include <inttypes.h>
#include <linux/sockios.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>

#include "runner/protocol.h"
#include "util/clock.h"
#include "util/lines.h"

/* More unanswered requests might not fit the party's socket. */
enum { MOST_OUTSTANDING = 64, MOST_EXTENSIONS = 4 };

struct session_party *party_of(struct session *session, const struct role *role)
{
    return &session->parties[role->index];
}

const struct side *side_of(struct session *session, const struct role *role)
{
    return &party_of(session, role)->station->side;
}

struct check session_check(struct session *session, const struct role *role, enum check_mode mode)
{
    return (struct check){
        .mode = mode,
        .by = role->side,
        .side = role->side,
        .party = role->name,
        .line = session->line,
    };
}

struct check session_control(struct session *session, const struct role *role, const char *claim)
{
    struct check check = session_check(session, role, CHECK_CONTROL);
    check.citation.claim = claim ? catalog_claim(session->ledger.catalog, claim) : NULL;
    return check;
}

struct check session_general(struct session *session, const struct role *role, const char *rule)
{
    struct check check =
        session_check(session, role, session->undefined ? CHECK_OBSERVE : CHECK_EXPECT);
    check.incidental = true;
    list_append(session->arena, &check.citation.rules, catalog_rule(session->ledger.catalog, rule));
    return check;
}

void session_error(struct session *session, const struct role *role, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *what = vformat_text(format, arguments);
    va_end(arguments);
    ledger_error(&session->ledger, role->name, session->line, what);
    free(what);
    session->stopped = true;
}

static void break_down(struct session *session, const struct role *role, const char *rule,
                       const char *expected, const char *observed)
{
    struct check check = session_general(session, role, rule);
    ledger_record(&session->ledger, &check, false, expected, observed);
    session->stopped = session->broken = true;
}

/* " during NAME" if the trace ends in a call that has not returned, else "". */
static const char *unfinished_call(struct arena *arena, const char *trace)
{
    const char *last = strrchr(trace, '\n');
    char name[64];
    char bracket[2];
    if (!last || strstr(last, " = ") ||
        sscanf(last, "%*s %*s %63[A-Za-z0-9_]%1[(]", name, bracket) != 2)
        return "";
    return arena_format(arena, " during %s", name);
}

static const char *describe_crash(struct arena *arena, const char *who, const json_t *ended)
{
    const char *signal = text_at(ended, "signal");
    const char *call = unfinished_call(arena, text_at(ended, "trace"));
    if (*signal)
        return arena_format(arena, "%s died of %s%s", who, signal, call);
    return arena_format(arena, "%s exited with status %" PRId64 "%s", who, number_at(ended, "exit"),
                        call);
}

static void note_ending(struct session *session, const struct session_party *party)
{
    const json_t *ended = party->ended;
    const struct role *role = party->role;
    const char *signal = text_at(ended, "signal");
    bool garbled = party->garbled || flag_at(ended, "garbled");
    /* A wait that runs late can read the reply to `close` and the ending in one go. */
    bool closed = party->closing && party->replies.count == party->requests;
    if (party->leaving || closed || session->broken)
        return;
    session->broken = true;
    if (*text_at(ended, "error"))
        session_error(session, role, "%s: %s", party->station->side.impl->label,
                      text_at(ended, "error"));
    else if (same(signal, "SIGKILL") && !garbled)
        session_error(session, role, "%s was killed from outside, or for lack of memory",
                      role->name);
    else if (!party->replies.count && impl_option(party->station->side.impl, "wrap"))
        session_error(session, role, "%s did not start under wrap=: %s", role->name,
                      text_at(ended, "stderr"));
    else
        break_down(
            session, role, "PF-CRASH", "no crash",
            garbled ? arena_format(session->arena, "%s wrote to a descriptor of ours", role->name)
                    : describe_crash(session->arena, role->name, ended));
}

/* The error of an operation that asked for no completion may lack its context: fi_cq(3). */
static struct label *silent_operation_on(struct session *session, const struct role *role,
                                         const char *queue)
{
    const struct list *labels = &session->scenario->labels;
    for (size_t i = labels->count; i-- > 0;) {
        struct label *label = labels->items[i];
        if (label->role == role && label->silent && label->run.reply && !label->run.completion &&
            label->endpoint && same(label->endpoint->transmit->name, queue))
            return label;
    }
    return NULL;
}

static void note_event(struct session *session, struct session_party *party, const json_t *report)
{
    struct event *event = arena_allocate(session->arena, sizeof(*event));
    const char *kind = text_at(report, "kind");
    *event = (struct event){.report = report, .is_completion = same(kind, "completion")};
    list_append(session->arena, &party->events, event);

    const struct list *labels = &session->scenario->labels;
    size_t number = (size_t)number_at(report, "operation");
    struct label *label = number && number <= labels->count ? labels->items[number - 1] : NULL;
    if (!label && !succeeded(report))
        label = silent_operation_on(session, party->role, text_at(report, "queue"));
    if (event->is_completion && label && label->role == party->role) {
        event->operation = label;
        if (!label->run.completion)
            label->run.completion = event;
    }
    struct object *endpoint = role_object(party->role, text_at(report, "endpoint"));
    if (endpoint && has_word("ended rejected", " ", kind))
        endpoint->run.ended = true;
}

static void note_message(struct session *session, struct session_party *party,
                         const json_t *message)
{
    const json_t *reply = json_object_get(message, "reply");
    const json_t *event = json_object_get(message, "event");
    party->ended = json_object_get(message, "ended");
    if (party->ended) {
        note_ending(session, party);
    } else if (reply && party->replies.count < party->requests) {
        list_append(session->arena, &party->replies, reply);
    } else if (event && party->events.count < MOST_EVENTS) {
        note_event(session, party, event);
    } else if (json_object_get(message, "starved_ms")) {
        party->starvation = message;
    } else if (flag_at(message, "killed")) {
        party->killed = true;
    } else if (flag_at(message, "garbled")) {
        party->garbled = true;
        link_send(party->station->link, party->id, new_request("kill"));
    }
}

/* If a channel is full and requests are lost, the deadline tells. */
static void flush_requests(struct session_party *party)
{
    if (party->channel >= 0)
        lines_flush(party->channel, &party->outbox);
    else if (party->outbox.length)
        link_flush(party->station->link, &party->outbox);
}

static bool take_message(struct session *session, double deadline)
{
    for (size_t i = 0; i < session->party_count; i++)
        flush_requests(&session->parties[i]);
    const json_t *message = mailbox_take(&session->mailbox, deadline);
    for (size_t i = 0; message && i < session->party_count; i++) {
        struct session_party *party = &session->parties[i];
        if (party->id == number_at(message, "party") && !party->ended)
            note_message(session, party, message);
    }
    if (interrupted)
        session->stopped = session->broken = true;
    return message && !interrupted;
}

static void stall(struct session *session)
{
    session->settings.stalled(session->settings.context);
    session->settings.stalled = NULL;
}

/* How long a session hears nothing before it counts as only waiting. */
static double lull(const struct session *session)
{
    return session->settings.timeout / 50;
}

/* After `patience` seconds with no message, the session counts as stalled. */
static bool pump(struct session *session, double deadline, double patience)
{
    double stall_at = monotonic_now() + patience;
    if (session->settings.stalled && stall_at < deadline) {
        if (take_message(session, stall_at))
            return true;
        stall(session);
    }
    return monotonic_now() < deadline && take_message(session, deadline);
}

void session_await_end(struct session *session, struct session_party *party)
{
    double timeout = session->settings.timeout;
    for (double deadline = monotonic_now() + 2 * timeout + 1; !party->ended;) {
        if (!pump(session, deadline, timeout))
            return;
    }
}

void session_kill(struct session *session, struct session_party *party)
{
    if (party->ended || party->killed)
        return;
    party->leaving = true;
    link_send(party->station->link, party->id, new_request("kill"));
    session_await_end(session, party);
    if (!party->ended && !party->killed && !interrupted)
        link_abandon(party->station->link, "the agent does not answer");
}

static void note_hang(struct session *session, struct session_party *party, double waited)
{
    const struct role *role = party->role;
    session_kill(session, party);
    if (session->broken)
        return;
    if (party->killed || (party->ended && !flag_at(party->ended, "lost"))) {
        break_down(session, role, "PF-HANG", "every call returns",
                   arena_format(session->arena, "%s did not answer for %g s", role->name, waited));
    } else {
        session_error(session, role, "%s: the agent does not answer",
                      party->station->side.impl->label);
        session->broken = true;
    }
}

/* It has not had the time that would show a hang. */
static void give_up_on_starved(struct session *session, struct session_party *party)
{
    session_kill(session, party);
    session_error(
        session, party->role,
        "%s got too little processor time to answer: free the machine, or raise --timeout",
        party->role->name);
    session->broken = true;
}

/* NULL if the agent has not answered by the deadline. */
static const json_t *ask_starvation(struct session *session, struct session_party *party,
                                    double deadline)
{
    party->starvation = NULL;
    link_send(party->station->link, party->id, new_request("starvation"));
    while (!party->starvation && !party->ended && take_message(session, deadline))
        continue;
    return party->starvation;
}

/* The seconds, since the last look, for which the party had no processor. */
static double note_starvation(struct session_party *party, const json_t *report)
{
    if (!report)
        return 0;
    double before = (double)party->starved_ms;
    party->starved_ms = number_at(report, "starved_ms");
    return ((double)party->starved_ms - before) / 1000;
}

static bool is_owed(const struct session *session, struct ticket ticket)
{
    return !session->stopped && ticket.party->replies.count <= ticket.index;
}

/* A party that owes a reply keeps its place while it works: for one timeout, and unless it sleeps.
 */
static void stall_unless_at_work(struct session *session, struct ticket ticket)
{
    double limit = monotonic_now() + session->settings.timeout;
    while (session->settings.stalled && is_owed(session, ticket)) {
        bool idle = monotonic_now() > limit ||
                    (!take_message(session, monotonic_now() + lull(session)) &&
                     flag_at(ask_starvation(session, ticket.party, limit), "asleep"));
        if (idle && is_owed(session, ticket))
            stall(session);
    }
}

/*
 * A post may spend one timeout on retries, so a reply gets more than two. A party that mostly had
 * no processor gets that again, until it has had as much time of its own.
 */
static void await_reply(struct session *session, struct ticket ticket)
{
    struct session_party *party = ticket.party;
    double patience = 2 * session->settings.timeout + 1;
    double deadline = monotonic_now() + patience;
    double own_time = 0;
    stall_unless_at_work(session, ticket);
    for (int round = 0; round <= MOST_EXTENSIONS && own_time < patience; round++) {
        while (is_owed(session, ticket) && monotonic_now() < deadline)
            take_message(session, deadline);
        if (!is_owed(session, ticket))
            return;
        deadline = monotonic_now() + patience;
        double starved = note_starvation(party, ask_starvation(session, party, deadline));
        own_time += starved < patience ? patience - starved : 0;
        if (starved <= patience / 2)
            break;
    }
    if (!is_owed(session, ticket))
        return;
    if (own_time < session->settings.timeout)
        give_up_on_starved(session, party);
    else
        note_hang(session, party, patience);
}

/* Each reply before it has a deadline of its own. */
const json_t *session_reply(struct session *session, struct ticket ticket)
{
    while (is_owed(session, ticket))
        await_reply(session, (struct ticket){ticket.party, ticket.party->replies.count});
    return session->stopped ? NULL : ticket.party->replies.items[ticket.index];
}

/* A party that the case has killed has nothing to drain, and can do nothing else. */
static struct ticket answer_for_dead(struct session *session, struct session_party *party,
                                     json_t *request)
{
    if (!same(text_at(request, "op"), "drain"))
        session_error(session, party->role, "%s has been killed", party->role->name);
    json_decref(request);
    list_append(session->arena, &party->replies,
                scenario_keep(session->scenario, json_pack("{s:s}", "status", "success")));
    party->requests = party->replies.count;
    return (struct ticket){party, party->requests - 1};
}

struct ticket session_send(struct session *session, const struct role *role, json_t *request)
{
    struct session_party *party = party_of(session, role);
    if (party->dismissed)
        return answer_for_dead(session, party, request);
    if (party->requests - party->replies.count >= MOST_OUTSTANDING)
        session_reply(session, (struct ticket){party, party->requests - 1});
    if (session->stopped) {
        json_decref(request);
        return (struct ticket){party, party->requests};
    }
    set_number(request, "turn", ++session->turn);
    set_number(request, "line", session->line);
    if (party->channel < 0)
        set_number(request, "party", party->id);
    lines_add(&party->outbox, request);
    json_decref(request);
    return (struct ticket){party, party->requests++};
}

const json_t *session_call(struct session *session, const struct role *role, json_t *request)
{
    return session_reply(session, session_send(session, role, request));
}

const json_t *session_insist(struct session *session, struct ticket ticket)
{
    const json_t *reply = session_reply(session, ticket);
    if (!reply || succeeded(reply))
        return reply;
    session_error(session, ticket.party->role, "%s", text_at(reply, "native"));
    return NULL;
}

const json_t *session_demand(struct session *session, const struct role *role, json_t *request)
{
    return session_insist(session, session_send(session, role, request));
}

/* Returns the longest time, since the last look, for which a party had no processor. */
static double drain_all(struct session *session, bool with_load)
{
    struct ticket tickets[MOST_PARTIES];
    size_t count = session->party_count;
    for (size_t i = 0; i < count; i++) {
        json_t *request = new_request("drain");
        if (with_load)
            json_object_set_new(request, "load", json_true());
        tickets[i] = session_send(session, session->parties[i].role, request);
    }
    double starved = 0;
    for (size_t i = 0; i < count; i++) {
        const json_t *reply = session_reply(session, tickets[i]);
        double seconds = with_load ? note_starvation(&session->parties[i], reply) : 0;
        starved = seconds > starved ? seconds : starved;
    }
    return starved;
}

bool session_drain(struct session *session)
{
    drain_all(session, false);
    return !session->stopped;
}

/* Not one that has something still to read, so that a channel cannot fill with these. */
static void hurry_parties(struct session *session)
{
    for (size_t i = 0; i < session->party_count; i++) {
        struct session_party *party = &session->parties[i];
        int unread = 0;
        if (party->channel >= 0 && ioctl(party->channel, SIOCOUTQ, &unread) == 0 && !unread)
            text_add(&party->outbox, "{\"op\":\"hurry\"}\n");
    }
}

/* On a busy machine the deadline moves: time without a processor is not the implementation's. */
bool session_wait(struct session *session, bool (*ready)(struct session *, const void *),
                  const void *argument)
{
    double timeout = session->settings.timeout;
    double extra = timeout;
    if (!session->stopped && !ready(session, argument))
        hurry_parties(session);
    for (int round = 0; round <= MOST_EXTENSIONS && extra > timeout / 2; round++) {
        double deadline = monotonic_now() + (extra < timeout ? extra : timeout);
        while (!session->stopped && !ready(session, argument) &&
               pump(session, deadline, lull(session)))
            continue;
        if (session->stopped || ready(session, argument))
            break;
        extra = drain_all(session, true);
    }
    return !session->stopped && ready(session, argument);
}

/* If the peer has just crashed, what the survivor saw is no fault of its own. */
bool session_judge(struct session *session, const struct check *check,
                   struct comparison *comparison)
{
    char *expected = text_take(&comparison->expected);
    char *observed = text_take(&comparison->observed);
    if (comparison->held ? !session->stopped : session_drain(session))
        ledger_record(&session->ledger, check, comparison->held, expected, observed);
    if (!comparison->held && (check->mode == CHECK_CONTROL || check->stops))
        session->stopped = true;
    session->undefined |= !comparison->held && check->stops;
    free(expected);
    free(observed);
    return comparison->held;
}

bool session_excuses(struct session *session, const struct role *role, const json_t *report)
{
    const char *native = text_at(report, "native");
    const json_t *locked = json_object_get(side_of(session, role)->description, "locked_memory");
    if (same(text_at(report, "status"), "harness"))
        session_error(session, role, "%s", native);
    else if (same(text_at(report, "status"), "no-resources") && locked)
        session_error(session, role,
                      "%s ran out of resources (%s); its locked-memory limit is %" PRId64
                      " KiB: raise it with ulimit -l, or memlock in limits.conf",
                      role->name, native, (int64_t)json_integer_value(locked) / 1024);
    else if (same(text_at(report, "status"), "no-resources"))
        session_error(session, role, "%s ran out of resources (%s); see ulimit -a", role->name,
                      native);
    else
        return false;
    return true;
}

bool session_require(struct session *session, const struct check *check, const struct role *role,
                     const char *what, const json_t *report)
{
    if (!report || session_excuses(session, role, report))
        return false;
    if (succeeded(report))
        return true;
    struct comparison comparison = {.held = false};
    text_add(&comparison.expected, "%s succeeds", what);
    describe_status(&comparison.observed, report);
    return session_judge(session, check, &comparison);
}
