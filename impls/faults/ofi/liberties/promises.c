#include "impls/faults/ofi/liberties/promises.h"

/* FI_ORDER_STRICT, whose name draws a warning from the headers of libfabric 2. */
enum { ORDER_STRICT = 0x1FF };

void promise_only_what_is_asked(const struct fi_info *hints, struct fi_info *answer)
{
    uint64_t order = answer->tx_attr->msg_order & hints->tx_attr->msg_order;

    answer->tx_attr->msg_order = order;
    answer->rx_attr->msg_order &= hints->rx_attr->msg_order;
    answer->tx_attr->comp_order &= hints->tx_attr->comp_order;
    answer->rx_attr->comp_order &= hints->rx_attr->comp_order;
    if (!(order & (FI_ORDER_RAW | FI_ORDER_RMA_RAW | FI_ORDER_ATOMIC_RAW)))
        answer->ep_attr->max_order_raw_size = 0;
    if (!(order & (FI_ORDER_WAR | FI_ORDER_RMA_WAR | FI_ORDER_ATOMIC_WAR)))
        answer->ep_attr->max_order_war_size = 0;
    if (!(order & (FI_ORDER_WAW | FI_ORDER_RMA_WAW | FI_ORDER_ATOMIC_WAW)))
        answer->ep_attr->max_order_waw_size = 0;
}

bool is_strict(uint64_t completion_order)
{
    return (completion_order & ORDER_STRICT) == ORDER_STRICT;
}

bool is_polled_for(const struct fault_object *endpoint)
{
    return endpoint->kind == PF_KIND_ENDPOINT && endpoint->transmit_queue &&
           !endpoint->ofi->awaitable && !endpoint->zone->ofi->promised.progress;
}
