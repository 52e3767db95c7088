#include "impls/faults/common/postpone.h"

#include "impls/faults/common/tools.h"

static struct {
    struct fault_post post;
    bool waits;
    bool completed;
    double due;
} held;

void post_postponed(void)
{
    if (held.waits && held.post.endpoint->held)
        held.waits =
            (held.completed ? post_unseen(&held.post) : real_post(&held.post)) == refusal(PF_AGAIN);
}

void post_overdue(struct fault_object *queue)
{
    (void)queue;
    if (held.waits && seconds() >= held.due)
        post_postponed();
}

fault_status postpone(const struct fault_post *post, bool completed)
{
    post_postponed();
    if (held.waits)
        return refusal(PF_AGAIN);
    held.post = *post;
    held.waits = true;
    held.completed = completed;
    held.due = seconds() + 0.25;
    if (completed) {
        struct fault_completion completion = completion_of(post, PF_SUCCESS);

        deliver(&completion);
    }
    return 0;
}
