#include "impls/ofi/status.h"

#include "impls/ofi/library.h"
#include "util/memlock.h"

#include <rdma/fi_errno.h>
#include <stdio.h>
#include <stdlib.h>

#define ERROR(name) #name, name

static const struct {
    const char *name;
    int error;
    enum pf_code code;
} errors[] = {
    {ERROR(FI_SUCCESS), PF_SUCCESS},
    {ERROR(FI_EAGAIN), PF_AGAIN},
    {ERROR(FI_EBUSY), PF_BUSY},
    {ERROR(FI_EOPBADSTATE), PF_BUSY},
    {ERROR(FI_ENOTCONN), PF_BUSY},
    {ERROR(FI_EISCONN), PF_BUSY},
    {ERROR(FI_EALREADY), PF_BUSY},
    {ERROR(FI_EINVAL), PF_INVALID},
    {ERROR(FI_EBADF), PF_INVALID},
    {ERROR(FI_EBADFLAGS), PF_INVALID},
    {ERROR(FI_EDOMAIN), PF_INVALID},
    {ERROR(FI_ENOCQ), PF_INVALID},
    {ERROR(FI_ENOEQ), PF_INVALID},
    {ERROR(FI_ENOAV), PF_INVALID},
    {ERROR(FI_EKEYREJECTED), PF_INVALID},
    {ERROR(FI_EFAULT), PF_LOCAL_ACCESS},
    {ERROR(FI_EACCES), PF_REMOTE_ACCESS},
    {ERROR(FI_ETRUNC), PF_LENGTH},
    {ERROR(FI_EMSGSIZE), PF_LENGTH},
    {ERROR(FI_ETOOSMALL), PF_LENGTH},
    {ERROR(FI_ECANCELED), PF_FLUSHED},
    {ERROR(FI_ENORX), PF_NO_RECEIVE},
    {ERROR(FI_ENOKEY), PF_KEY_IN_USE},
    {ERROR(FI_ENOSYS), PF_UNSUPPORTED},
    {ERROR(FI_EOPNOTSUPP), PF_UNSUPPORTED},
    {ERROR(FI_ENOPROTOOPT), PF_UNSUPPORTED},
    {ERROR(FI_ENODATA), PF_UNSUPPORTED},
    {ERROR(FI_ENOMEM), PF_NO_RESOURCES},
    {ERROR(FI_EMFILE), PF_NO_RESOURCES},
    {ERROR(FI_ENOSPC), PF_NO_RESOURCES},
    {ERROR(FI_ENOBUFS), PF_NO_RESOURCES},
    {ERROR(FI_EPERM), PF_OTHER},
    {ERROR(FI_ENOENT), PF_OTHER},
    {ERROR(FI_EINTR), PF_OTHER},
    {ERROR(FI_EIO), PF_OTHER},
    {ERROR(FI_E2BIG), PF_OTHER},
    {ERROR(FI_ENODEV), PF_OTHER},
    {ERROR(FI_ENOMSG), PF_OTHER},
    {ERROR(FI_EOVERFLOW), PF_OTHER},
    {ERROR(FI_EADDRINUSE), PF_NO_RESOURCES},
    {ERROR(FI_EADDRNOTAVAIL), PF_OTHER},
    {ERROR(FI_ENETDOWN), PF_OTHER},
    {ERROR(FI_ENETUNREACH), PF_OTHER},
    {ERROR(FI_ECONNABORTED), PF_OTHER},
    {ERROR(FI_ECONNRESET), PF_OTHER},
    {ERROR(FI_ESHUTDOWN), PF_OTHER},
    {ERROR(FI_ETIMEDOUT), PF_OTHER},
    {ERROR(FI_ECONNREFUSED), PF_OTHER},
    {ERROR(FI_EHOSTDOWN), PF_OTHER},
    {ERROR(FI_EHOSTUNREACH), PF_OTHER},
    {ERROR(FI_EINPROGRESS), PF_OTHER},
    {ERROR(FI_EREMOTEIO), PF_OTHER},
    {ERROR(FI_EOTHER), PF_OTHER},
    {ERROR(FI_EAVAIL), PF_OTHER},
    {ERROR(FI_ECRC), PF_OTHER},
    {ERROR(FI_EOVERRUN), PF_OTHER},
};

struct pf_status ofi_success(void)
{
    return ofi_status(0);
}

struct pf_status ofi_status(int error)
{
    struct pf_status status = {.code = PF_OTHER};

    for (size_t i = 0; i < sizeof errors / sizeof *errors; i++) {
        if (errors[i].error == error) {
            status.code = is_due_to_memlock_of_zero(error) ? PF_NO_RESOURCES : errors[i].code;
            snprintf(status.native, sizeof status.native, "%s", errors[i].name);
            return status;
        }
    }
    snprintf(status.native, sizeof status.native, "error code %d", error);
    return status;
}

void ofi_say_statuses(pf_say *say)
{
    for (size_t i = 0; i < sizeof errors / sizeof *errors; i++)
        say(PF_WORD_STATUS, errors[i].name);
}

struct pf_status ofi_returned(ssize_t result)
{
    struct pf_status status = {.code = PF_OTHER};

    if (result > 0)
        snprintf(status.native, sizeof status.native, "the positive value %zd", result);
    else
        status = ofi_status((int)-result);
    return status;
}

struct pf_status ofi_counted(ssize_t result)
{
    if (result < 0)
        return ofi_returned(result);
    ofi_host->fact_number("count", result);
    return ofi_success();
}

void *ofi_allocate(size_t size)
{
    return ofi_host->allocate(size);
}
