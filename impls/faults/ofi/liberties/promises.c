#include "impls/faults/ofi/liberties/promises.h"

/* A provider that cannot meet the hints gives no answer. A hook cannot take one out of the list,
 * so it takes the provider's name off it. */
static void promise_at_most(uint64_t possible, const struct fi_info *hints, struct fi_info *answer)
{
    uint64_t asked = hints->tx_attr->msg_order | hints->rx_attr->msg_order;
    uint64_t order = asked & possible & answer->tx_attr->msg_order;

    if (order != asked)
        answer->fabric_attr->prov_name[0] = '\0';
    answer->tx_attr->msg_order = order;
    answer->rx_attr->msg_order &= order;
    answer->tx_attr->comp_order = answer->rx_attr->comp_order = 0;
    if (!(order & (FI_ORDER_RAW | FI_ORDER_RMA_RAW | FI_ORDER_ATOMIC_RAW)))
        answer->ep_attr->max_order_raw_size = 0;
    if (!(order & (FI_ORDER_WAR | FI_ORDER_RMA_WAR | FI_ORDER_ATOMIC_WAR)))
        answer->ep_attr->max_order_war_size = 0;
    if (!(order & (FI_ORDER_WAW | FI_ORDER_RMA_WAW | FI_ORDER_ATOMIC_WAW)))
        answer->ep_attr->max_order_waw_size = 0;
}

void promise_only_what_is_asked(const struct fi_info *hints, struct fi_info *answer)
{
    promise_at_most(UINT64_MAX, hints, answer);
}

void promise_no_send_order(const struct fi_info *hints, struct fi_info *answer)
{
    promise_at_most(~FI_ORDER_SAS, hints, answer);
}

void promise_no_order(const struct fi_info *hints, struct fi_info *answer)
{
    promise_at_most(0, hints, answer);
}

bool is_polled_for(const struct fault_object *endpoint)
{
    return endpoint->kind == PF_KIND_ENDPOINT && endpoint->transmit_queue &&
           !endpoint->ofi->awaitable && !endpoint->zone->ofi->auto_progress;
}
