/* Faults in counters. */
#include "impls/faults/ofi/wrap.h"

#include <time.h>

static uint64_t read_all(struct fid_cntr *counter)
{
    uint64_t sum = 0;

    (void)counter;
    for (struct fault_object *each = next_held(PF_KIND_NATIVE, NULL); each;
         each = next_held(PF_KIND_NATIVE, each))
        if (((struct fid *)each->handle)->fclass == FI_CLASS_CNTR)
            sum += next(each->handle)->cntr.read(each->handle);
    return sum;
}

static uint64_t read_twice(struct fid_cntr *counter)
{
    return 2 * next(counter)->cntr.read(counter);
}

static uint64_t read_low_half(struct fid_cntr *counter)
{
    return (uint32_t)next(counter)->cntr.read(counter);
}

static uint64_t read_without(struct fid_cntr *counter, bool tagged, bool silent)
{
    uint64_t value = next(counter)->cntr.read(counter);

    for (const struct fault_post *post = last_post(); post && value > 0; post = post->older)
        value -= (tagged && post->ofi.tagged) || (silent && !post->signalled);
    return value;
}

static uint64_t read_untagged(struct fid_cntr *counter)
{
    return read_without(counter, true, false);
}

static uint64_t read_signalled(struct fid_cntr *counter)
{
    return read_without(counter, false, true);
}

static int swap_directions(struct fid *fid, struct fid *other, uint64_t flags)
{
    if (other->fclass == FI_CLASS_CNTR && (flags == FI_READ || flags == FI_WRITE))
        flags ^= FI_READ | FI_WRITE;
    return next(fid)->fid.bind(fid, other, flags);
}

static uint64_t read_with_errors(struct fid_cntr *counter)
{
    return next(counter)->cntr.read(counter) + next(counter)->cntr.readerr(counter);
}

static int add_instead(struct fid_cntr *counter, uint64_t value)
{
    return next(counter)->cntr.add(counter, value);
}

static int wait_one_less(struct fid_cntr *counter, uint64_t threshold, int timeout)
{
    return next(counter)->cntr.wait(counter, threshold - (threshold > 0), timeout);
}

static int sleep_through_errors(struct fid_cntr *counter, uint64_t threshold, int timeout)
{
    int status = next(counter)->cntr.wait(counter, threshold, timeout);

    if (status == 0 || status == -FI_ETIMEDOUT)
        return status;
    nanosleep(&(struct timespec){timeout / 1000, timeout % 1000 * 1000000L}, NULL);
    return -FI_ETIMEDOUT;
}

static uint64_t read_buffers(struct fid_cntr *counter)
{
    uint64_t value = next(counter)->cntr.read(counter);

    for (const struct fault_post *post = last_post(); post && value > 0; post = post->older)
        if (post->opcode == PF_OP_RECEIVE && post->local.count > 1)
            value += post->local.count - 1;
    return value;
}

const struct pf_fault counter_faults[] = {
    {"counters-share-one-value", "Each counter shows the sum of all.",
     HOOKS(OFI_CALLS(.cntr.read = read_all))},
    {"counter-counts-twice", "Each completion counts twice.",
     HOOKS(OFI_CALLS(.cntr.read = read_twice))},
    {"counter-has-32-bits", "A counter keeps only the low 32 bits of its value.",
     HOOKS(OFI_CALLS(.cntr.read = read_low_half))},
    {"counter-skips-tagged", "Tagged messages are not counted.",
     HOOKS(.post = pass_on, OFI_CALLS(.cntr.read = read_untagged))},
    {"counter-skips-suppressed", "An operation without a completion entry is not counted.",
     HOOKS(.post = pass_on, OFI_CALLS(.cntr.read = read_signalled))},
    {"counter-swaps-read-and-write", "A counter of reads counts writes, and the reverse.",
     HOOKS(OFI_CALLS(.fid.bind = swap_directions))},
    {"counter-value-includes-errors", "Errors also count toward the value.",
     HOOKS(OFI_CALLS(.cntr.read = read_with_errors))},
    {"counter-set-adds", "fi_cntr_set adds its argument.",
     HOOKS(OFI_CALLS(.cntr.set = add_instead))},
    {"counter-wait-one-early", "fi_cntr_wait is content with one less than its threshold.",
     HOOKS(OFI_CALLS(.cntr.wait = wait_one_less))},
    {"counter-wait-ignores-errors", "An error does not end fi_cntr_wait.",
     HOOKS(OFI_CALLS(.cntr.wait = sleep_through_errors))},
    {"counter-counts-buffers", "A receive counts once for each of its buffers.",
     HOOKS(.post = pass_on, OFI_CALLS(.cntr.read = read_buffers))},
    {0},
};
