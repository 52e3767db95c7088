/* Counters: fi_cntr(3). One is "ready" if it has changed since the last fi_trywait. */
#include <stdlib.h>

#include "impls/ref/ofi/transfer.h"

static int change(struct counter *counter, uint64_t successes, uint64_t errors)
{
    if (counter->domain->fabric->settings.habits & SHORT_COUNTERS)
        successes &= MAX_SHORT_COUNT;
    counter->error_changes += errors != counter->errors;
    counter->successes = successes;
    counter->errors = errors;
    wait_set_ready(&counter->wait, true);
    if (!TAILQ_EMPTY(&counter->triggers))
        ref_task_defer(counter->wait.engine, &counter->firing);
    return 0;
}

void counter_count(struct counter *counter, bool succeeded)
{
    change(counter, counter->successes + succeeded, counter->errors + !succeeded);
}

int counter_try_wait(struct counter *counter)
{
    int result = wait_try(&counter->wait);

    wait_set_ready(&counter->wait, false);
    return result;
}

static uint64_t read_value(const struct counter *counter, const uint64_t *value)
{
    LOCKED;

    ref_engine_progress(counter->wait.engine);
    return *value;
}

static uint64_t read_successes(struct fid_cntr *fid)
{
    return read_value((struct counter *)fid, &((struct counter *)fid)->successes);
}

static uint64_t read_errors(struct fid_cntr *fid)
{
    return read_value((struct counter *)fid, &((struct counter *)fid)->errors);
}

static int add_successes(struct fid_cntr *fid, uint64_t value)
{
    LOCKED;
    struct counter *counter = (struct counter *)fid;

    return change(counter, counter->successes + value, counter->errors);
}

static int add_errors(struct fid_cntr *fid, uint64_t value)
{
    LOCKED;
    struct counter *counter = (struct counter *)fid;

    return change(counter, counter->successes, counter->errors + value);
}

static int set_successes(struct fid_cntr *fid, uint64_t value)
{
    LOCKED;

    return change((struct counter *)fid, value, ((struct counter *)fid)->errors);
}

static int set_errors(struct fid_cntr *fid, uint64_t value)
{
    LOCKED;

    return change((struct counter *)fid, ((struct counter *)fid)->successes, value);
}

struct goal {
    const struct counter *counter;
    uint64_t threshold, error_changes;
};

static bool is_settled(const void *subject)
{
    const struct goal *goal = subject;

    return goal->counter->successes >= goal->threshold ||
           goal->counter->error_changes != goal->error_changes;
}

static int wait_for(struct fid_cntr *fid, uint64_t threshold, int timeout)
{
    LOCKED;
    struct counter *counter = (struct counter *)fid;
    struct goal goal = {counter, threshold, counter->error_changes};
    int error = wait_until(&counter->wait, is_settled, &goal, timeout);

    if (error)
        return error;
    return counter->successes >= threshold ? 0 : -FI_EAVAIL;
}

/* No operational flags are defined for a counter. */
static int control_counter(struct fid *fid, int command, void *argument)
{
    if (command != FI_GETOPSFLAG && command != FI_SETOPSFLAG)
        return wait_control(&((struct counter *)fid)->wait, command, argument);
    if (!argument)
        return -FI_EINVAL;
    if (command == FI_GETOPSFLAG)
        *(uint64_t *)argument = 0;
    return *(uint64_t *)argument ? -FI_EBADFLAGS : 0;
}

static int close_counter(struct fid *fid)
{
    LOCKED;
    struct counter *counter = (struct counter *)fid;

    if (counter->users > 0)
        return -FI_EBUSY;
    wait_close(&counter->wait);
    counter->domain->users--;
    free(counter);
    return 0;
}

static struct fi_ops fid_ops = FID_OPS(close_counter, UNSUPPORTED, control_counter);

static struct fi_ops_cntr counter_ops = {
    .size = sizeof(counter_ops),
    .read = read_successes,
    .readerr = read_errors,
    .add = add_successes,
    .set = set_successes,
    .wait = wait_for,
    .adderr = add_errors,
    .seterr = set_errors,
};

int counter_open(struct fid_domain *fid, struct fi_cntr_attr *attr, struct fid_cntr **opened,
                 void *context)
{
    LOCKED;
    struct domain *domain = (struct domain *)fid;

    if (!attr)
        return -FI_EINVAL;
    if (attr->events != FI_CNTR_EVENTS_COMP)
        return -FI_ENOSYS;
    if (attr->flags)
        return -FI_EBADFLAGS;

    struct counter *counter = calloc(1, sizeof(*counter));
    int error = counter ? wait_open(&counter->wait, attr->wait_obj, domain->fabric) : -FI_ENOMEM;

    if (error) {
        free(counter);
        return error;
    }
    counter->fid = (struct fid_cntr){{FI_CLASS_CNTR, context, &fid_ops}, &counter_ops};
    counter->domain = domain;
    counter->firing = (struct ref_task){.run = triggers_fire, .context = counter};
    TAILQ_INIT(&counter->triggers);
    domain->users++;
    *opened = &counter->fid;
    return 0;
}
