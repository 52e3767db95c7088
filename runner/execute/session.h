/*
 * A session: one scenario as it runs. It talks to the parties, keeps what they report, and notices
 * when one crashes or hangs. Once it has stopped, every request and every wait fails at once, so a
 * step only has to return when it gets NULL or false. One thread has it.
 */
#ifndef PLUGFEST_EXECUTE_SESSION_H
#define PLUGFEST_EXECUTE_SESSION_H

#include "runner/execute/station.h"
#include "runner/judge/ledger.h"
#include "runner/judge/match.h"

struct event {
    const json_t *report;
    bool is_completion;
    struct label *operation; /* whose context it carries, or NULL */
    bool claimed;            /* by a step */
    bool answered;           /* a connection request */
};

struct session_party {
    const struct role *role;
    const struct station *station;
    int64_t id;
    int channel;        /* straight to it, or -1 */
    struct text outbox; /* requests wait here until the session has to wait */
    size_t requests;
    struct list replies;
    struct list events;
    int64_t starved_ms;       /* at the last look */
    const json_t *starvation; /* the agent's answer about that */
    bool closing;             /* its last request is `close` */
    bool leaving;             /* we told it to end */
    bool killed;              /* the agent has confirmed it */
    bool garbled;             /* it wrote something that is no message */
    bool dismissed;           /* by a `kill` step */
    const json_t *ended;
};

struct session_settings {
    double timeout; /* seconds, for each wait */
    bool strict;
    double seconds; /* that each measurement takes; 0 in a run of cases */
    /* Called once, when the session has been only waiting for a while. May be NULL. */
    void (*stalled)(void *context);
    void *context;
};

struct session {
    struct scenario *scenario;
    struct arena *arena;
    struct session_settings settings;
    struct ledger ledger;
    struct mailbox mailbox;
    struct session_party parties[MOST_PARTIES];
    size_t party_count;
    json_t *figures; /* of its `measure` steps, or NULL */
    int64_t turn;
    int line;       /* of the step that runs */
    bool stopped;   /* no further step runs */
    bool broken;    /* a party or an agent is gone */
    bool undefined; /* the case has done something after which anything may happen */
    /* What has happened so far, which tells what a finding may rest on. */
    bool in_contact; /* a party has been given another's address */
    bool disrupted;  /* a connection has ended, or a transfer has failed */
    bool overdue;    /* a wait has run out */
};

/* A request whose reply has not been waited for. */
struct ticket {
    struct session_party *party;
    size_t index;
};

struct session_party *party_of(struct session *session, const struct role *role);
const struct side *side_of(struct session *session, const struct role *role);

/* These take the request's reference. Replies last as long as the session. */
struct ticket session_send(struct session *session, const struct role *role, json_t *request);
const json_t *session_reply(struct session *session, struct ticket ticket);
const json_t *session_call(struct session *session, const struct role *role, json_t *request);
/* For requests that only the harness can get wrong: a failure is an error. */
const json_t *session_demand(struct session *session, const struct role *role, json_t *request);
const json_t *session_insist(struct session *session, struct ticket ticket);

/* Waits until `ready` holds. At the deadline every party drains once more before it gives up. */
bool session_wait(struct session *session, bool (*ready)(struct session *, const void *),
                  const void *argument);
/* Has every party empty its queues. False if the session has stopped. */
bool session_drain(struct session *session);

/* What a finding that is made now rests on, unless its check says otherwise. */
enum evidence session_evidence(const struct session *session);
/* A check of this line, with the party's own behaviour in question. */
struct check session_check(struct session *session, const struct role *role, enum check_mode mode);
/* A control that cites one of the suite's claims, or with NULL only PF-DECLARED. */
struct check session_control(struct session *session, const struct role *role, const char *claim);
/* A check of one of the suite's own rules. */
struct check session_general(struct session *session, const struct role *role, const char *rule);
/* Records a comparison and frees its texts. A control that fails stops the session. */
bool session_judge(struct session *session, const struct check *check,
                   struct comparison *comparison);
/* True, after recording an error and stopping, if the report is the harness's or the machine's. */
bool session_excuses(struct session *session, const struct role *role, const json_t *report);
/* Judges that a call, which the finding names as `what`, succeeded. */
bool session_require(struct session *session, const struct check *check, const struct role *role,
                     const char *what, const json_t *report);
void session_error(struct session *session, const struct role *role, const char *format, ...)
    PRINTF_LIKE(3, 4);
/* The party has crashed or hangs, which breaks one of the suite's own rules and ends the session.
 */
void session_break_down(struct session *session, const struct role *role, const char *rule,
                        enum evidence evidence, const char *expected, const char *observed);

/* Files a reply, an event or the agent's report on the party. */
void session_note(struct session *session, struct session_party *party, const json_t *message);

/* Ends the party by force, and waits for the agent's report of it. */
void session_kill(struct session *session, struct session_party *party);
/* Waits for the report of a party that was told to end. */
void session_await_end(struct session *session, struct session_party *party);

#endif
