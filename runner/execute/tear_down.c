/* The last look at the parties, and their end. */
#include <stdlib.h>

#include "runner/execute/crowds.h"
#include "runner/execute/stages.h"

static void last_look(struct session *session)
{
    struct ticket tickets[MOST_PARTIES];
    size_t count = session->party_count;
    for (size_t i = 0; i < count; i++)
        tickets[i] = session_send(session, session->parties[i].role,
                                  &(struct request){OP_DRAIN, .queues.guards = true});
    for (size_t i = 0; i < count; i++) {
        const struct reply *reply = session_insist(session, tickets[i]);
        if (reply)
            record_observe(&session->record,
                           (struct observation){SAW_GUARDS, session->parties[i].role, reply});
    }
    for (size_t i = 0; i < count && !session->stopped; i++)
        record_observe(&session->record,
                       (struct observation){SAW_UNCLAIMED, session->parties[i].role});
}

static bool accepts(const struct role *role)
{
    for (size_t i = 0; i < role->objects.count; i++) {
        if (((const struct object *)role->objects.items[i])->passive)
            return true;
    }
    return false;
}

static void close_party(struct session *session, struct session_party *party)
{
    session->stopped = session->broken;
    party->closing = true;
    const struct reply *reply = session_call(session, party->role, &(struct request){OP_CLOSE});
    party->leaving = reply != NULL;
    if (reply)
        record_observe(&session->record, (struct observation){SAW_CLOSING, party->role, reply});
}

/* The connecting side goes first: otherwise the listeners' ports pile up in TIME_WAIT. */
static void close_parties(struct session *session)
{
    for (int passive = 0; passive <= 1; passive++) {
        for (size_t i = 0; i < session->party_count; i++) {
            struct session_party *party = &session->parties[i];
            if (accepts(party->role) == passive && !party->record->ended && !party->dismissed)
                close_party(session, party);
        }
    }
}

void tear_down(struct session *session)
{
    session->record.cut_short = session->stopped;
    record_begin_step(&session->record, NULL);
    session->stopped = session->broken;
    for (size_t i = 0; i < session->party_count; i++)
        session_resume(session, &session->parties[i]);
    abandon_crowd(session);
    last_look(session);
    close_parties(session);
    for (size_t i = 0; i < session->party_count; i++) {
        struct session_party *party = &session->parties[i];
        if (party->leaving)
            session_await_end(session, party);
        session_kill(session, party);
    }
    for (size_t i = 0; i < session->party_count; i++) {
        if (session->parties[i].record->ended && *session->parties[i].record->ended->err)
            record_observe(&session->record,
                           (struct observation){SAW_OUTPUT, session->parties[i].role});
        link_detach(session->parties[i].station->link, session->parties[i].id);
        free(session->parties[i].outbox.bytes);
    }
}
