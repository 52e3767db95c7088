/* Why an operation or a connection failed, as a fabric errno and in words. */
#include <stdio.h>

#include "impls/ref/ofi/queues.h"

static const struct {
    int error;
    const char *text;
} reasons[REASONS] = {
    [REASON_NONE] = {FI_SUCCESS, "no error"},
    [REASON_FLUSHED] = {FI_ECANCELED, "the connection ended first"},
    [REASON_CANCELLED] = {FI_ECANCELED, "cancelled by fi_cancel"},
    [REASON_TOO_LONG] = {FI_ETRUNC, "the message is longer than the receive"},
    [REASON_REGION_CLOSED] = {FI_EFAULT, "a local buffer's region was closed"},
    [REASON_BAD_RESPONSE] = {FI_EIO, "the peer's response does not fit the request"},
    [REASON_REMOTE_ACCESS] = {FI_EACCES, "the peer refused the key, the range or the access"},
    [REASON_NO_RECEIVE] = {FI_ENORX, "the peer had no receive posted"},
    [REASON_REMOTE_ERROR] = {FI_EREMOTEIO, "the peer terminated the connection over this request"},
    [REASON_CONTEXT_CHANGED] = {FI_EINVAL, "the fi_context was changed or reused too early"},
    [REASON_VECTOR_CHANGED] = {FI_EINVAL, "the IO vector was changed too early (FI_ASYNC_IOV)"},
    [REASON_OVERRUN] = {FI_EOVERRUN, "there was no memory for an entry of the queue"},
    [REASON_REJECTED] = {FI_ECONNREFUSED, "the peer rejected the connection"},
    [REASON_REFUSED] = {FI_ECONNREFUSED, "nobody listens there, or MPA's start-up failed"},
    [REASON_UNREACHABLE] = {FI_EHOSTUNREACH, "no TCP connection could be made"},
    [REASON_TIMED_OUT] = {FI_ETIMEDOUT, "the peer did not reply"},
    [REASON_ABORTED] = {FI_ECONNABORTED, "the peer left before the connection was complete"},
    [REASON_PEER_LOST] = {FI_ECONNRESET, "the peer went, or refused another access, too early"},
    [REASON_UNWANTED] = {FI_ENORX, "the peer's endpoint lacks the capability to receive this"},
    [REASON_NO_MESSAGE] = {FI_ENOMSG, "no such message has arrived"},
    [REASON_STRANGER] = {FI_EADDRNOTAVAIL, "the sender is not in the address vector"},
    [REASON_NOT_INSERTED] = {FI_EADDRNOTAVAIL, "the address could not be inserted"},
    [REASON_NOT_STARTED] = {FI_EINVAL, "the triggered operation was refused when its time came"},
};

enum reason reason_of_status(enum ref_status status)
{
    static const enum reason by_status[] = {
        [REF_SUCCESS] = REASON_NONE,
        [REF_FLUSHED] = REASON_FLUSHED,
        [REF_TOO_LONG] = REASON_TOO_LONG,
        [REF_LOCAL_PROTECTION] = REASON_REGION_CLOSED,
        [REF_BAD_RESPONSE] = REASON_BAD_RESPONSE,
        [REF_REMOTE_ACCESS] = REASON_REMOTE_ACCESS,
        [REF_REMOTE_NOT_READY] = REASON_NO_RECEIVE,
        [REF_REMOTE_ERROR] = REASON_REMOTE_ERROR,
    };

    return by_status[status];
}

int reason_error(enum reason reason)
{
    return reasons[reason].error;
}

const char *reason_text(int reason, char *buffer, size_t size)
{
    const char *text = reason >= 0 && reason < REASONS ? reasons[reason].text : "unknown error";

    if (!buffer || size == 0)
        return text;
    snprintf(buffer, size, "%s", text);
    return buffer;
}
