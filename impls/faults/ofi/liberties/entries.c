/* Liberties in what the entries of queues say, and in which are dropped. */
#include "impls/faults/common/liberties.h"
#include "impls/faults/ofi/wrap.h"

#include <string.h>

/* ---- Fields that are not valid ---- */

static void litter_transmit(struct fault_completion *completion)
{
    struct fi_cq_err_entry *entry = &entry_of(completion)->entry;

    if (completion->status == PF_SUCCESS && completion->post &&
        completion->post->opcode != PF_OP_RECEIVE) {
        completion->length = completion->data = entry->tag = RUBBISH;
        entry->buf = (void *)RUBBISH;
    }
    deliver(completion);
}

static void litter_arrival(struct fault_completion *completion)
{
    struct fi_cq_err_entry *entry = &entry_of(completion)->entry;
    const struct fault_post *post = completion->post;

    if (is_arrival(completion) && !completion->has_data)
        completion->data = RUBBISH;
    if (is_arrival(completion) && !(post && post->ofi.tagged))
        entry->tag = RUBBISH;
    if (is_arrival(completion) && !(post && (post->flags & (FI_MULTI_RECV | FI_PEEK))))
        entry->buf = (void *)RUBBISH;
    deliver(completion);
}

/* ---- Errors ---- */

/* Not of a receive: a provider that has cancelled one by its context knows that context. */
static bool is_unasked_error(const struct fault_completion *completion)
{
    const struct fault_post *post = completion->post;

    return completion->status != PF_SUCCESS && post && !post->signalled &&
           post->opcode != PF_OP_RECEIVE;
}

static void say_little(struct fault_completion *completion)
{
    struct fi_cq_err_entry *entry = &entry_of(completion)->entry;

    if (is_unasked_error(completion)) {
        *entry = (struct fi_cq_err_entry){.err = entry->err};
        completion->context = NULL;
        completion->opcode = PF_OP_UNKNOWN;
        completion->length = completion->data = 0;
        completion->has_data = false;
    }
    deliver(completion);
}

static void name_endpoint(struct fault_completion *completion)
{
    if (is_unasked_error(completion))
        completion->context = ((struct fid *)completion->endpoint->handle)->context;
    deliver(completion);
}

static void blame_remote_io(struct fault_completion *completion)
{
    struct fi_cq_err_entry *entry = &entry_of(completion)->entry;

    if (entry->err == FI_EACCES && completion->post && completion->post->remote.count) {
        entry->err = FI_EREMOTEIO;
        completion->status = PF_OTHER;
    }
    deliver(completion);
}

/* ---- Entries that are dropped ---- */

static int note_shutdown(struct fid_ep *ep, uint64_t flags)
{
    object_of(ep)->note = ep;
    return next(ep)->cm.shutdown(ep, flags);
}

static void drop_cancelled(struct fault_completion *completion)
{
    if (completion->status != PF_FLUSHED || !completion->endpoint || !completion->endpoint->note)
        deliver(completion);
}

/* ---- Connection events ---- */

static ssize_t pad_private_data(struct fid_eq *eq, uint32_t *event, void *buffer, size_t length,
                                uint64_t flags)
{
    enum { PADDED = sizeof(struct fi_eq_cm_entry) + 196 };
    ssize_t got = next(eq)->eq.read(eq, event, buffer, length, flags);
    ssize_t padded = length < PADDED ? (ssize_t)length : PADDED;

    /* Without data, an FI_CONNECTED may be that of the listening side, which has none. */
    if (got <= 0 || got >= padded ||
        !(*event == FI_CONNREQ ||
          (*event == FI_CONNECTED && (size_t)got > sizeof(struct fi_eq_cm_entry))))
        return got;
    memset((char *)buffer + got, (uint8_t)RUBBISH, padded - got);
    return padded;
}

const struct pf_liberty entry_liberties[] = {
    {"rubbish-in-transmit-entries", "fi_cq(3), COMPLETION FIELDS",
     "A transmit's entry has rubbish in len, buf, data and tag.",
     HOOKS(.completion = litter_transmit)},
    {"rubbish-in-receive-entries", "fi_cq(3), COMPLETION FIELDS",
     "An arrival's entry has rubbish in those of buf, data and tag that do not apply.",
     HOOKS(.completion = litter_arrival)},
    {"unasked-errors-say-little", "fi_cq(3), fi_cq_readerr",
     "The error of a transmit that asked for no completion has nothing but its code.",
     HOOKS(.completion = say_little)},
    {"unasked-errors-name-endpoint", "fi_endpoint(3), NOTES",
     "The error of a transmit that asked for no completion has the endpoint's context.",
     HOOKS(.completion = name_endpoint)},
    {"another-access-error", "fi_domain(3), Resource Management (resource_mgmt)",
     "A remote access that is refused ends in FI_EREMOTEIO.", HOOKS(.completion = blame_remote_io)},
    {"shutdown-discards", "fi_cm(3), fi_shutdown",
     "fi_shutdown drops what is outstanding, and reports none of it.",
     HOOKS(.completion = drop_cancelled, OFI_CALLS(.cm.shutdown = note_shutdown))},
    {"free-discards-completions", "fi_endpoint(3), fi_close",
     "Closing an endpoint drops its completions that were not read.",
     HOOKS(.completion = deliver_unless_freed)},
    {"private-data-padded", "fi_eq(3), fi_eq_read",
     "Private data arrives padded with rubbish, to 196 bytes.",
     HOOKS(OFI_CALLS(.eq.read = pad_private_data))},
    {0},
};
