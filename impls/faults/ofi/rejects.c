/* Faults in rejecting a connection. */
#include "impls/faults/ofi/wrap.h"

static int reject_in_silence(struct fid_pep *listener, fid_t request, const void *data, size_t size)
{
    (void)size;
    return next(listener)->cm.reject(listener, request, data, 0);
}

static int cut_data(struct fid_pep *listener, fid_t request, const void *data, size_t size)
{
    return next(listener)->cm.reject(listener, request, data, size < 56 ? size : 56);
}

const struct pf_fault reject_faults[] = {
    {"reject-data-dropped", "A reject carries no private data.",
     HOOKS(OFI_CALLS(.cm.reject = reject_in_silence))},
    {"reject-data-cut-to-56", "A reject carries at most 56 bytes of private data.",
     HOOKS(OFI_CALLS(.cm.reject = cut_data))},
    {0},
};
