/* Faults in rejecting a connection. */
#include "impls/faults/ofi/wrap.h"

static int reject_in_silence(struct fid_pep *listener, fid_t request, const void *data, size_t size)
{
    (void)size;
    return next(listener)->cm.reject(listener, request, data, 0);
}

const struct pf_fault reject_faults[] = {
    {"reject-data-dropped", "A reject carries no private data.",
     HOOKS(OFI_CALLS(.cm.reject = reject_in_silence))},
    {0},
};
