/*
 * A session: one scenario as it runs. It talks to the parties, writes what they report into the
 * record, and notices when one crashes or hangs. Once it has stopped, every request and every wait
 * fails at once, so a step only has to return when it gets NULL or false. One thread has it.
 */
#ifndef PLUGFEST_EXECUTE_SESSION_H
#define PLUGFEST_EXECUTE_SESSION_H

#include "runner/execute/station.h"
#include "runner/judge/judge.h"

struct session_party {
    const struct role *role;
    const struct station *station;
    struct party_record *record;
    int64_t id;
    int channel;                     /* straight to it, or -1 */
    struct text outbox;              /* requests wait here until the session has to wait */
    const char *withheld;            /* the orders that it was not given */
    int64_t starved_ms;              /* at the last look */
    const struct notice *starvation; /* the agent's answer about that */
    bool closing;                    /* its last request is `close` */
    bool leaving;                    /* we told it to end */
    bool killed;                     /* the agent has confirmed it */
    bool garbled;                    /* it wrote something that is no message */
    bool paused;    /* its last request is `pause`, which it answers once it goes on */
    bool dismissed; /* by a `kill` step */
};

/* What later steps need to know of an object. */
struct object_state {
    const struct remote *remote;     /* of a region or window */
    const struct remote *old_remote; /* of a window, before its last bind */
    const char *backing;             /* what names the memory that a region shares */
    struct list connects;            /* an endpoint's replies, in the order of its peers */
    bool ended;                      /* its connection */
};

struct running_crowd {
    const struct crowd_plan *plan; /* NULL if there is none */
    bool members[MOST_PARTIES];
    struct tally_request progress; /* what it is allowed so far */
    double deadline;
    bool overran; /* its time ran out, so its queues still hold what is left of it */
};

struct session;

/* Who looks closely at one run, as `export` and `debug` do. Either function may be NULL. */
struct student {
    /* Before each request goes out. It may change the request, and the session's timeout. */
    void (*requesting)(void *context, struct session *, const struct role *, struct request *);
    /* With the whole record, which lasts only for the call, and what the judge has made of it. */
    void (*recorded)(void *context, const struct session *, const json_t *outcome);
    void *context;
};

struct session_settings {
    double timeout; /* seconds, for each wait */
    bool strict;
    bool hasty;     /* the first fail ends the case */
    bool trace;     /* passing results keep their calls too */
    double seconds; /* that each measurement takes; 0 in a run of cases */
    /* Called once, when the session has been only waiting for a while. May be NULL. */
    void (*stalled)(void *context);
    void *context;
    const struct student *student; /* or NULL */
};

struct session {
    const struct scenario *scenario;
    struct arena *arena;
    struct session_settings settings;
    struct record record;
    struct judging preview; /* of the steps so far */
    struct mailbox mailbox;
    struct session_party parties[MOST_PARTIES];
    size_t party_count;
    struct object_state *objects;
    struct running_crowd crowd;
    json_t *orders;  /* to ask for, beyond what the case uses */
    json_t *figures; /* of its `measure` steps, or NULL */

    int64_t turn;
    bool stopped; /* no further step runs */
    bool broken;  /* a party or an agent is gone */
};

/* A request whose reply has not been waited for. */
struct ticket {
    struct session_party *party;
    size_t index;
};

struct session_party *party_of(struct session *session, const struct role *role);
struct object_state *state_of(struct session *session, const struct object *object);

/* It is an error if the case has killed or paused the party. */
void session_require_running(struct session *session, const struct role *role);
/* The record gets a copy of the request; what that points to must last as long as the session. */
struct ticket session_send(struct session *session, const struct role *role,
                           const struct request *request);
const struct reply *session_reply(struct session *session, struct ticket ticket);
const struct reply *session_call(struct session *session, const struct role *role,
                                 const struct request *request);
/* For requests that only the harness can get wrong: a failure is an error. */
const struct reply *session_demand(struct session *session, const struct role *role,
                                   const struct request *request);
const struct reply *session_insist(struct session *session, struct ticket ticket);

/* Waits until `ready` holds. At the deadline every party drains once more before it gives up. */
bool session_wait(struct session *session, bool (*ready)(struct session *, const void *),
                  const void *argument);
/* The same, for what need not come in that time. */
bool session_wait_for(struct session *session, double timeout,
                      bool (*ready)(struct session *, const void *), const void *argument);
/* Has every party empty its queues. False if the session has stopped. */
bool session_drain(struct session *session);
/* After a drain: whether some party has lacked a processor for half a deadline since the last look,
 * so that one which has run out shows nothing. False once that has been so a few `times`. */
bool session_was_starved(struct session *session, int times);

/* Records what the set-up or a step saw, unless the session has stopped. False if it has now. */
bool session_observe(struct session *session, struct observation seen);
/* The harness broke. It stops the session. */
void session_error(struct session *session, const struct role *role, const char *format, ...)
    PRINTF_LIKE(3, 4);
/* A party has ended or hangs, which ends the session. */
void session_break_down(struct session *session, struct observation seen);

/* Files a reply, an event or the agent's report on the party. */
void session_note(struct session *session, struct session_party *party, const json_t *message);

/* Stops the whole process between two of its calls, and lets it go on. */
void session_pause(struct session *session, struct session_party *party);
void session_resume(struct session *session, struct session_party *party);
/* Ends the party by force, and waits for the agent's report of it. */
void session_kill(struct session *session, struct session_party *party);
/* Waits for the report of a party that was told to end. */
void session_await_end(struct session *session, struct session_party *party);

#endif
