/* What a session records: its checks, its errors and a party's breakdown. */
#include <stdlib.h>

#include "runner/execute/session.h"
#include "runner/execute/shortage.h"
#include "runner/protocol.h"

enum evidence session_evidence(const struct session *session)
{
    return session->overdue       ? EVIDENCE_DEADLINE
           : !session->in_contact ? EVIDENCE_LOCAL
           : session->disrupted   ? EVIDENCE_CONNECTION
                                  : EVIDENCE_OBSERVED;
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

void session_break_down(struct session *session, const struct role *role, const char *rule,
                        enum evidence evidence, const char *expected, const char *observed)
{
    struct check check = session_general(session, role, rule);
    check.evidence = evidence;
    ledger_record(&session->ledger, &check, false, expected, observed);
    session->stopped = session->broken = true;
}

/* If the peer has just crashed, what the survivor saw is no fault of its own. */
bool session_judge(struct session *session, const struct check *check,
                   struct comparison *comparison)
{
    char *expected = text_take(&comparison->expected);
    char *observed = text_take(&comparison->observed);
    if (comparison->held ? !session->stopped : session_drain(session)) {
        /* No outage writes past a buffer, or makes up a completion. */
        struct check made = *check;
        if (made.evidence == EVIDENCE_OBSERVED && !made.incidental)
            made.evidence = session_evidence(session);
        ledger_record(&session->ledger, &made, comparison->held, expected, observed);
    }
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
    if (same(text_at(report, "status"), "harness"))
        session_error(session, role, "%s", native);
    else if (same(text_at(report, "status"), "no-resources"))
        session_error(session, role, "%s ran out of resources (%s); %s", role->name, native,
                      shortage_advice(session->arena, side_of(session, role)));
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
