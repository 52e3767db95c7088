#include "runner/execute/mailbox.h"

#include "util/clock.h"

enum { MOST_MAILBOX_BYTES = 32 << 20 };

atomic_bool interrupted;

json_t *new_request(const char *op)
{
    json_t *request = json_object();
    json_object_set_new_nocheck(request, "op", json_string_nocheck(op));
    return request;
}

void mailbox_open(struct mailbox *mailbox)
{
    *mailbox = (struct mailbox){.messages = json_array()};
    pthread_mutex_init(&mailbox->lock, NULL);
    pthread_cond_init(&mailbox->arrived, NULL);
}

bool mailbox_put(struct mailbox *mailbox, json_t *message, size_t bytes)
{
    pthread_mutex_lock(&mailbox->lock);
    json_array_append_new(mailbox->messages, message);
    mailbox->bytes += bytes;
    bool has_room = mailbox->bytes < MOST_MAILBOX_BYTES;
    pthread_mutex_unlock(&mailbox->lock);
    pthread_cond_signal(&mailbox->arrived);
    return has_room;
}

const json_t *mailbox_take(struct mailbox *mailbox, double deadline)
{
    const double slice = 0.1; /* a signal handler cannot wake us */
    pthread_mutex_lock(&mailbox->lock);
    while (mailbox->taken == json_array_size(mailbox->messages) && !interrupted) {
        double now = monotonic_now();
        if (now >= deadline)
            break;
        struct timespec until = to_timespec(now + slice < deadline ? now + slice : deadline);
        pthread_cond_clockwait(&mailbox->arrived, &mailbox->lock, CLOCK_MONOTONIC, &until);
    }
    const json_t *message = json_array_get(mailbox->messages, mailbox->taken);
    mailbox->taken += message != NULL;
    pthread_mutex_unlock(&mailbox->lock);
    return message;
}

void mailbox_close(struct mailbox *mailbox)
{
    json_decref(mailbox->messages);
    pthread_cond_destroy(&mailbox->arrived);
    pthread_mutex_destroy(&mailbox->lock);
}
