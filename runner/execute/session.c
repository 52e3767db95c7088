/* Requests, their replies, and the deadlines of both. */
#include "runner/execute/session.h"

#include <linux/sockios.h>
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
            session_note(session, party, message);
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
        link_await_agent(party->station->link, OUTAGE_TIMEOUTS * session->settings.timeout);
}

/* Only an agent that has answered at once, while its party did not, shows that the party hangs. */
static void note_hang(struct session *session, struct session_party *party, double waited,
                      bool agent_is_prompt)
{
    const struct role *role = party->role;
    bool stopped = flag_at(party->starvation, "stopped");
    session_kill(session, party);
    if (session->broken)
        return;
    if (agent_is_prompt && (party->killed || (party->ended && !flag_at(party->ended, "lost")))) {
        session_break_down(session, role, "PF-HANG", stopped ? EVIDENCE_STOPPED : EVIDENCE_DEADLINE,
                           "every call returns",
                           arena_format(session->arena, "%s did not answer for %g s%s", role->name,
                                        waited, stopped ? ", since a signal had stopped it" : ""));
    } else {
        session_error(session, role, "%s: the control channel to its agent stalled",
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
 * no processor gets that again, until it has had as much time of its own. One that yields gives its
 * time away, so each turn on a processor counts as a millisecond.
 */
static void await_reply(struct session *session, struct ticket ticket)
{
    struct session_party *party = ticket.party;
    double patience = 2 * session->settings.timeout + 1;
    double deadline = monotonic_now() + patience;
    double own_time = 0;
    int64_t turns = 0;
    bool prompt = false;
    stall_unless_at_work(session, ticket);
    for (int round = 0; round <= MOST_EXTENSIONS && own_time < patience; round++) {
        while (is_owed(session, ticket) && monotonic_now() < deadline)
            take_message(session, deadline);
        if (!is_owed(session, ticket))
            return;
        deadline = monotonic_now() + patience;
        const json_t *report = ask_starvation(session, party, deadline);
        prompt = report && deadline - monotonic_now() > patience / 2;
        double starved = note_starvation(party, report);
        double had = starved < patience ? patience - starved : 0;
        double offered = round ? (double)(number_at(report, "turns") - turns) / 1000 : 0;
        turns = number_at(report, "turns");
        own_time += had > offered ? had : offered;
        /* A late answer may have come with the request itself, so the party gets its time anew. */
        if (report && !prompt) {
            deadline = monotonic_now() + patience;
            own_time = 0;
        } else if (starved <= patience / 2) {
            break;
        }
    }
    if (!is_owed(session, ticket))
        return;
    if (prompt && own_time < session->settings.timeout)
        give_up_on_starved(session, party);
    else
        note_hang(session, party, patience, prompt);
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
    bool came = !session->stopped && ready(session, argument);
    session->overdue |= !came;
    return came;
}
