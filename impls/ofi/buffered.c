/*
 * FI_BUFFERED_RECV: the provider takes no receives, and announces each message instead. The adapter
 * keeps the receives, and claims each message into the oldest: fi_msg(3), Buffered Receives.
 */
#include "impls/ofi/transfer.h"

/* struct fi_recv_context, which version 2 no longer declares. */
struct notice {
    struct fid_ep *ep;
    void *context;
};

/* A receive without a message, or a message without a receive. One endpoint never has both. */
struct waiter {
    struct waiter *next;
    const struct fid_ep *ep;
    struct ofi_transfer *receive;
    struct notice *notice;
};

static struct waiter *waiters;

bool ofi_is_buffered(void)
{
    return ofi_mode(ofi_party.info) & OFI_BUFFERED_RECV;
}

static struct pf_status meet(struct waiter newcomer)
{
    struct waiter **link = &waiters;

    while (*link && ((*link)->ep != newcomer.ep || !(*link)->receive == !newcomer.receive))
        link = &(*link)->next;
    if (!*link) {
        *link = ofi_allocate(sizeof **link);
        **link = newcomer;
        return ofi_success();
    }

    struct ofi_transfer *receive = newcomer.receive ? newcomer.receive : (*link)->receive;
    struct notice *notice = newcomer.notice ? newcomer.notice : (*link)->notice;
    *link = (*link)->next;
    notice->context = receive->operation;
    receive->notice = notice;
    return ofi_post(receive->operation);
}

struct pf_status ofi_keep_receive(struct ofi_transfer *receive)
{
    return meet((struct waiter){.ep = receive->ep, .receive = receive});
}

struct pf_status ofi_claim_message(void *context)
{
    struct notice *notice = context;

    return meet((struct waiter){.ep = notice->ep, .notice = notice});
}
