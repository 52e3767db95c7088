/* Steps on EVDs and CNOs. */
#include <sched.h>
#include <string.h>

#include "impls/dat/events.h"
#include "impls/dat/steps/steps.h"
#include "impls/dat/steps/waiter.h"

/* A queue may grow instead of filling. */
enum { MOST_SOFTWARE_EVENTS = 5000 };

static struct pf_status evd_create(void)
{
    struct object *evd;
    return make_evd(new_label(), 8, DAT_EVD_SOFTWARE_FLAG, &evd);
}

/* Makes an EVD for each pair of streams that the provider says it can merge. */
static struct pf_status evd_create_pairs(void)
{
    int made = 0;
    /* The asynchronous stream, which is the last, has its EVD from dat_ia_open(). */
    for (const struct name *one = stream_names; one[1].word; one++) {
        for (const struct name *other = one; other[1].word; other++) {
            if (!streams_merge(&party.provider, one->value | other->value))
                continue;
            struct object *evd;
            struct pf_status status = make_evd(new_label(), 8, one->value | other->value, &evd);
            if (!failed(status))
                status = object_free(evd);
            if (failed(status))
                return status;
            made++;
        }
    }
    host->fact_number("made", made);
    return success();
}

static struct pf_status evd_post_se(void)
{
    static const struct name counts[] = {{"until-full", MOST_SOFTWARE_EVENTS}, {0}};
    struct object *evd = subject();
    int64_t first = number_argument("pointer", NULL, evd ? evd->posted + 1 : 1);
    int64_t count = number_argument("count", counts, 1);

    DAT_RETURN result = DAT_SUCCESS;
    int64_t posted = 0;
    while (posted < count && result == DAT_SUCCESS) {
        DAT_EVENT event = {.event_number = DAT_SOFTWARE_EVENT,
                           .evd_handle = handle_of(evd),
                           .event_data.software_event_data.pointer = (void *)(first + posted)};
        result = DAT(evd_post_se, handle_of(evd), &event);
        posted += result == DAT_SUCCESS;
    }
    if (evd)
        evd->posted += posted;
    host->fact_number("posted", posted);
    return checked(called(result));
}

/* Takes all software events out, and compares them with the numbered ones that went in. */
static struct pf_status evd_drain(void)
{
    struct object *evd = subject();
    if (!evd)
        return checked(pf_harness_error("evd_drain needs an EVD"));
    DAT_EVENT event;
    DAT_RETURN result = DAT_SUCCESS;
    int64_t taken = 0;
    bool in_order = true;
    while (taken <= evd->posted && (result = DAT(evd_dequeue, evd->handle, &event)) == DAT_SUCCESS)
        in_order &= (intptr_t)event.event_data.software_event_data.pointer == ++taken;
    host->fact_number("missing", evd->posted - taken);
    host->fact_number("in_order", in_order);
    evd->posted = 0;
    struct pf_status status = called(result);
    return DAT_GET_TYPE(result) == DAT_QUEUE_EMPTY ? success() : status;
}

/* The host never sees an event that a step takes, so all that it says goes into facts. */
static struct pf_status report_event(struct object *evd, DAT_RETURN result, const DAT_EVENT *native)
{
    if (failed(status_of_return(result)))
        return called(result);
    static struct pf_event event;
    memset(&event, 0, sizeof(event));
    translate_event(evd, native, &event);
    const struct pf_value *expected = host->argument("cookie");
    if (event.kind == PF_EVENT_COMPLETION) {
        host->fact("completion", "%s", event.status.native);
        host->fact_number("same_cookie", expected && expected->object == event.context);
    }
    return success();
}

static struct pf_status evd_dequeue(void)
{
    struct object *evd = subject();
    int64_t deadline =
        microseconds_now() + (number_argument("retry", NULL, false) ? patience() : 0);
    DAT_EVENT event;
    DAT_RETURN result;
    memset(&event, UNSET_BYTE, sizeof(event));
    result = DAT(evd_dequeue, handle_of(evd), &event);
    while (DAT_GET_TYPE(result) == DAT_QUEUE_EMPTY && microseconds_now() < deadline) {
        sched_yield();
        result = DAT_AS(NATIVE_POLLED, evd_dequeue, handle_of(evd), &event);
    }
    return checked(report_event(evd, result, &event));
}

static struct pf_status report_wait(const struct wait *wait)
{
    host->fact_number("timeout_passed", wait->timeout_passed);
    if (wait->on_cno) {
        host->fact("evd", "%s", label_of_handle(wait->notified));
        return called(wait->result);
    }
    host->fact_number("nmore", wait->nmore);
    return report_event(wait->on, wait->result, &wait->event);
}

static struct pf_status wait_on(bool cno)
{
    struct wait wait = {.on = subject(),
                        .on_cno = cno,
                        .timeout = number_argument("timeout", NULL, patience()),
                        .threshold = number_argument("threshold", NULL, 1)};
    if (!number_argument("thread", NULL, false)) {
        wait_here(&wait, NATIVE_TRACED);
        return checked(report_wait(&wait));
    }
    bool started = waiter_start(&wait);
    return checked(started ? success() : pf_harness_error("cannot start a thread that waits"));
}

static struct pf_status evd_wait(void)
{
    return wait_on(false);
}

static struct pf_status cno_wait(void)
{
    return wait_on(true);
}

static struct pf_status join(void)
{
    const struct wait *wait = waiter_join();
    if (wait)
        return checked(report_wait(wait));
    return pf_harness_error("no thread waits");
}

static struct pf_status evd_resize(void)
{
    struct object *evd = subject();
    DAT_COUNT length = number_argument("length", NULL, 0);
    return checked(called(DAT(evd_resize, handle_of(evd), length)));
}

static struct pf_status evd_set(void)
{
    enum { ENABLED, DISABLED, WAITABLE, UNWAITABLE };
    static const struct name states[] = {{"enabled", ENABLED},
                                         {"disabled", DISABLED},
                                         {"waitable", WAITABLE},
                                         {"unwaitable", UNWAITABLE},
                                         {0}};
    DAT_EVD_HANDLE evd = handle_of(subject());
    switch (number_argument("state", states, -1)) {
    case ENABLED:
        return checked(called(DAT(evd_enable, evd)));
    case DISABLED:
        return checked(called(DAT(evd_disable, evd)));
    case WAITABLE:
        return checked(called(DAT(evd_clear_unwaitable, evd)));
    case UNWAITABLE:
        return checked(called(DAT(evd_set_unwaitable, evd)));
    default:
        return checked(pf_harness_error("evd_set needs a `state`"));
    }
}

static struct pf_status evd_modify_cno(void)
{
    struct object *evd = subject();
    struct object *cno = object_argument("cno", NULL);
    return checked(called(DAT(evd_modify_cno, handle_of(evd), handle_of(cno))));
}

static struct pf_status cno_create(void)
{
    struct object *ia = object_argument("ia", party.ia);
    DAT_CNO_HANDLE handle;
    native_name_next(new_label());
    struct pf_status status =
        called(DAT(cno_create, handle_of(ia), (DAT_OS_WAIT_PROXY_AGENT_NULL), &handle));
    if (!failed(status))
        object_add(DAT_HANDLE_TYPE_CNO, handle, new_label());
    return checked(status);
}

const struct pf_native_step dispatcher_steps[] = {
    {"evd_create", "ia length streams cno", evd_create},
    {"evd_create_pairs", "", evd_create_pairs},
    {"evd_post_se", "pointer count", evd_post_se},
    {"evd_drain", "", evd_drain},
    {"evd_dequeue", "retry cookie", evd_dequeue},
    {"evd_wait", "timeout threshold thread cookie", evd_wait},
    {"evd_resize", "length", evd_resize},
    {"evd_set", "state", evd_set},
    {"evd_modify_cno", "cno", evd_modify_cno},
    {"cno_create", "ia", cno_create},
    {"cno_wait", "timeout thread", cno_wait},
    {"join", "cookie", join},
    {0},
};
