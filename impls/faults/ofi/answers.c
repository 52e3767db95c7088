/* Faults in one field of what an entry, an event or a query says. */
#include "impls/faults/common/aim.h"
#include "impls/faults/ofi/wrap.h"

/* ---- Completions ---- */

static void drop_class(struct fault_completion *completion)
{
    uint64_t *flags = &entry_of(completion)->entry.flags;

    /* Without FI_ATOMIC the entry would be another operation's, and get that one's flags. */
    if (*flags & FI_ATOMIC)
        completion->opcode = *flags & FI_WRITE ? PF_OP_WRITE : PF_OP_READ;
    *flags &= ~(FI_MSG | FI_TAGGED | FI_RMA | FI_ATOMIC);
    deliver(completion);
}

static void add_directions(struct fault_completion *completion)
{
    entry_of(completion)->entry.flags |= FI_SEND | FI_READ;
    if (completion->opcode == PF_OP_WRITE || completion->opcode == PF_OP_READ)
        completion->opcode = PF_OP_SEND;
    deliver(completion);
}

static void miscount_tag(struct fault_completion *completion)
{
    entry_of(completion)->entry.tag++;
    deliver(completion);
}

static void miscount_source(struct fault_completion *completion)
{
    entry_of(completion)->source++;
    deliver(completion);
}

static bool is_multi_receive(const struct fault_completion *completion)
{
    return is_arrival(completion) && completion->post && (completion->post->flags & FI_MULTI_RECV);
}

static void shorten_multi_receive(struct fault_completion *completion)
{
    if (is_multi_receive(completion) && completion->length)
        completion->length--;
    deliver(completion);
}

static void lose_multi_receive(struct fault_completion *completion)
{
    static unsigned messages;

    if (!is_multi_receive(completion) || ++messages % 2)
        deliver(completion);
}

static void lose_release(struct fault_completion *completion)
{
    if (!(entry_of(completion)->entry.flags & FI_MULTI_RECV))
        deliver(completion);
}

/* ---- Address vectors and counters ---- */

static int garble_lookup(struct fid_av *av, fi_addr_t address, void *buffer, size_t *size)
{
    size_t room = *size;
    int status = next(av)->av.lookup(av, address, buffer, size);

    if (room > 2)
        ((uint8_t *)buffer)[2] ^= 1;
    return status;
}

static struct fid_av *first_vector;

static int note_first_vector(struct fid_domain *domain, struct fi_av_attr *attr, struct fid_av **av,
                             void *context)
{
    int status = next(domain)->domain.av_open(domain, attr, av, context);

    if (status == 0 && !first_vector)
        first_vector = *av;
    return status;
}

static int number_from_one(struct fid_av *av, const void *addresses, size_t count,
                           fi_addr_t *results, uint64_t flags, void *context)
{
    int inserted = next(av)->av.insert(av, addresses, count, results, flags, context);

    for (int i = 0; av != first_vector && results && i < inserted; i++)
        results[i]++;
    return inserted;
}

static int count_one_more(struct fid_av *av, const void *addresses, size_t count,
                          fi_addr_t *results, uint64_t flags, void *context)
{
    return next(av)->av.insert(av, addresses, count, results, flags, context) +
           (av != first_vector);
}

static const char *return_no_text(struct fid_av *av, const void *address, char *buffer,
                                  size_t *size)
{
    next(av)->av.straddr(av, address, buffer, size);
    return "";
}

static uint64_t read_ahead(struct fid_cntr *counter)
{
    return next(counter)->cntr.read(counter) + 1;
}

static uint64_t double_errors(struct fid_cntr *counter)
{
    return 2 * next(counter)->cntr.readerr(counter);
}

/* ---- Events ---- */

static ssize_t change_data(ssize_t got, const uint32_t *event, void *buffer)
{
    if (got > 0 && *event == FI_NOTIFY)
        ((struct fi_eq_entry *)buffer)->data++;
    return got;
}

static ssize_t read_other_data(struct fid_eq *eq, uint32_t *event, void *buffer, size_t size,
                               uint64_t flags)
{
    return change_data(next(eq)->eq.read(eq, event, buffer, size, flags), event, buffer);
}

static ssize_t wait_for_other_data(struct fid_eq *eq, uint32_t *event, void *buffer, size_t size,
                                   int timeout, uint64_t flags)
{
    return change_data(next(eq)->eq.sread(eq, event, buffer, size, timeout, flags), event, buffer);
}

static ssize_t drop_event(struct fid_eq *eq, uint32_t *event, void *buffer, size_t size,
                          uint64_t flags)
{
    ssize_t got = next(eq)->eq.read(eq, event, buffer, size, flags);

    return got > 0 && !misreported(*event, true) ? -FI_EAGAIN : got;
}

static ssize_t drop_among_several(struct fid_eq *eq, uint32_t *event, void *buffer, size_t size,
                                  uint64_t flags)
{
    ssize_t got = next(eq)->eq.read(eq, event, buffer, size, flags);

    return got > 0 && *event == FI_CONNECTED && has_several_endpoints() ? -FI_EAGAIN : got;
}

/* ---- Queries ---- */

static int allow_any_atomic(struct fid_domain *domain, enum fi_datatype type, enum fi_op op,
                            struct fi_atomic_attr *attr, uint64_t flags)
{
    (void)domain, (void)type, (void)op, (void)flags;
    *attr = (struct fi_atomic_attr){.size = 1};
    return 0;
}

/* Only once the party has its domain, which would be refused with such an answer. */
static void exceed_hints(const struct fi_info *hints, struct fi_info *answer)
{
    if (!next_held(PF_KIND_ZONE, NULL))
        return;
    answer->mode |= ~hints->mode;
    answer->caps |= FI_TAGGED;
    answer->tx_attr->caps |= FI_MULTICAST;
    answer->domain_attr->threading = FI_THREAD_DOMAIN;
}

static void give_odd_sizes(const struct fi_info *hints, struct fi_info *answer)
{
    (void)hints;
    if (!next_held(PF_KIND_ZONE, NULL))
        return;
    answer->domain_attr->cq_data_size = 2;
    answer->domain_attr->mr_key_size = 12;
    answer->ep_attr->msg_prefix_size = 12;
}

static int forget_control(struct fid *fid, int command, void *argument)
{
    int status = next(fid)->fid.control(fid, command, argument);

    if (command == FI_GETOPSFLAG)
        *(uint64_t *)argument = 0;
    if (command == FI_GET_RAW_MR && status == 0)
        ++*((struct fi_mr_raw_attr *)argument)->key_size;
    return status;
}

const struct pf_fault answer_faults[] = {
    {"flags-lack-class",
     "No entry says whether it is of a message, a tagged one, RMA or an atomic.",
     HOOKS(.completion = drop_class)},
    {"flags-have-every-direction", "Every entry bears FI_SEND and FI_READ.",
     HOOKS(.completion = add_directions)},
    {"tag-off-by-one", "A completion's tag is one too high.", HOOKS(.completion = miscount_tag)},
    {"source-off-by-one", "A completion's source is one too high.",
     HOOKS(.completion = miscount_source)},
    {"multi-receive-length-off", "A message in a multi-receive buffer is reported one byte short.",
     HOOKS(.completion = shorten_multi_receive)},
    {"multi-receive-entry-lost", "Every second message in a multi-receive buffer has no entry.",
     HOOKS(.completion = lose_multi_receive)},
    {"lookup-garbles-address", "fi_av_lookup gives an address with a wrong byte.",
     HOOKS(OFI_CALLS(.av.lookup = garble_lookup))},
    {"insert-numbers-from-one", "Any address vector but the first numbers addresses from 1.",
     HOOKS(OFI_CALLS(.domain.av_open = note_first_vector, .av.insert = number_from_one))},
    {"insert-counts-one-more", "In any vector but the first, fi_av_insert counts one too many.",
     HOOKS(OFI_CALLS(.domain.av_open = note_first_vector, .av.insert = count_one_more))},
    {"counter-one-ahead", "A counter shows one more than its value.",
     HOOKS(OFI_CALLS(.cntr.read = read_ahead))},
    {"counter-errors-doubled", "A counter shows twice its errors.",
     HOOKS(OFI_CALLS(.cntr.readerr = double_errors))},
    {"user-event-data-lost", "A user's event comes back with other data.",
     HOOKS(OFI_CALLS(.eq.read = read_other_data, .eq.sread = wait_for_other_data))},
    {"later-established-event-lost", "Only the first ESTABLISHED event is given.",
     HOOKS(OFI_CALLS(.eq.read = drop_event), RETURNS(FI_CONNECTED, .spared = 1))},
    {"query-atomic-takes-anything",
     "fi_query_atomic calls every operation valid, with a count of 0.",
     HOOKS(OFI_CALLS(.domain.query_atomic = allow_any_atomic))},
    {"getinfo-exceeds-hints",
     "fi_getinfo demands modes that were not offered, and adds capabilities.",
     HOOKS(.ofi_info = exceed_hints)},
    {"getinfo-has-odd-sizes",
     "fi_getinfo gives sizes of CQ data, prefixes and keys that cannot be.",
     HOOKS(.ofi_info = give_odd_sizes)},
    {"established-lost-among-several", "With several endpoints, no ESTABLISHED event is given.",
     HOOKS(OFI_CALLS(.eq.read = drop_among_several))},
    {"multi-receive-release-lost", "The entry that releases a multi-receive buffer is lost.",
     HOOKS(.completion = lose_release)},
    {"straddr-returns-other-text", "fi_av_straddr does not return its buffer.",
     HOOKS(OFI_CALLS(.av.straddr = return_no_text))},
    {"control-answers-wrongly",
     "FI_GETOPSFLAG gives no flags, and a raw key is said to be a byte longer.",
     HOOKS(OFI_CALLS(.fid.control = forget_control))},
    {0},
};
