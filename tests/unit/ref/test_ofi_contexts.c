/* Scalable endpoints, shared contexts and triggered operations. */
#include <rdma/fi_trigger.h>
#include <string.h>

#include "tests/unit/ref/nodes.h"

static struct fi_context2 sent, received;

static void close_all(void *const *objects)
{
    for (; *objects; objects++)
        assert_int_equal(fi_close(*objects), 0);
}

static void open_scalable(struct node *node)
{
    hints->caps |= FI_NAMED_RX_CTX;
    hints->ep_attr->tx_ctx_cnt = hints->ep_attr->rx_ctx_cnt = 2;
    open_domain(node);
    assert_int_equal(fi_scalable_ep(node->domain, node->info, &node->ep, NULL), 0);
    assert_int_equal(fi_scalable_ep_bind(node->ep, &node->av->fid, 0), 0);
    enable(node);
}

static struct fid_ep *open_context(struct node *node, uint64_t direction, int index,
                                   struct fid_cq *cq)
{
    struct fid_ep *context;

    assert_int_equal(direction == FI_RECV ? fi_rx_context(node->ep, index, NULL, &context, NULL)
                                          : fi_tx_context(node->ep, index, NULL, &context, NULL),
                     0);
    assert_int_equal(fi_enable(context), -FI_ENOCQ);
    assert_int_equal(fi_ep_bind(context, &cq->fid, direction), 0);
    assert_int_equal(fi_enable(context), 0);
    return context;
}

static void a_message_goes_to_the_named_context_even_one_that_opens_later(void **state)
{
    struct fid_cq *cq;
    char boxes[2][4] = {0};

    (void)state;
    open_scalable(alice);
    open_scalable(bob);
    insert(alice, bob);
    insert(bob, alice);
    assert_int_equal(fi_cq_open(bob->domain, &(struct fi_cq_attr){0}, &cq, NULL), 0);

    struct fid_ep *tx = open_context(alice, FI_TRANSMIT, 1, alice->cq);
    struct fid_ep *first = open_context(bob, FI_RECV, 0, bob->cq);

    assert_int_equal(fi_recv(first, boxes[0], 4, NULL, 0, &received), 0);
    assert_int_equal(fi_inject(tx, "two", 4, fi_rx_addr(0, 1, 2)), 0);
    assert_int_equal(fi_inject(tx, "one", 4, fi_rx_addr(0, 0, 2)), 0);
    assert_int_equal(expect(bob, &received, 0).source, 0);

    struct fid_ep *second = open_context(bob, FI_RECV, 1, cq);

    assert_int_equal(fi_recv(second, boxes[1], 4, NULL, FI_ADDR_UNSPEC, &sent), 0);
    assert_ptr_equal(next_on(cq).entry.op_context, &sent);
    assert_memory_equal(boxes, "one\0two", 8);
    assert_int_equal(fi_send(tx, "bad", 4, NULL, fi_rx_addr(0, 2, 2), &sent), 0);
    expect(alice, &sent, FI_ECONNREFUSED);
    close_all((void *[]){tx, first, second, cq, NULL});
}

static void only_the_contexts_of_a_scalable_endpoint_transfer(void **state)
{
    struct fid_ep *unopened;

    (void)state;
    open_scalable(alice);
    insert(alice, alice);

    struct fid_ep *tx = open_context(alice, FI_TRANSMIT, 0, alice->cq);

    assert_int_equal(fi_inject(alice->ep, "one", 4, 0), -FI_EOPNOTSUPP);
    assert_int_equal(fi_recv(tx, NULL, 0, NULL, 0, NULL), -FI_EOPNOTSUPP);
    assert_int_equal(fi_tx_context(alice->ep, 0, NULL, &unopened, NULL), -FI_EBUSY);
    assert_int_equal(fi_rx_context(alice->ep, 2, NULL, &unopened, NULL), -FI_EINVAL);
    assert_int_equal(fi_close(&alice->ep->fid), -FI_EBUSY);
    assert_int_equal(fi_close(&tx->fid), 0);
    assert_int_equal(fi_tx_context(alice->ep, 0, &(struct fi_tx_attr){.size = 1}, &tx, NULL), 0);
    assert_int_equal(fi_ep_bind(tx, &alice->cq->fid, FI_TRANSMIT), 0);
    assert_int_equal(fi_enable(tx), 0);
    assert_int_equal(fi_inject(tx, "one", 4, 0), 0);
    assert_int_equal(fi_inject(tx, "two", 4, 0), -FI_EAGAIN);
    assert_int_equal(fi_close(&tx->fid), 0);
}

static struct fid_ep *share(struct node *node, struct fid *context)
{
    assert_int_equal(fi_enable(make_endpoint(node)), -FI_EOPBADSTATE);
    assert_int_equal(fi_ep_bind(node->ep, context, 0), 0);
    enable(node);
    return node->ep;
}

static void endpoints_share_the_places_of_a_transmit_context(void **state)
{
    struct fid_stx *stx;

    (void)state;
    open_node(bob);
    hints->ep_attr->tx_ctx_cnt = FI_SHARED_CONTEXT;
    open_domain(alice);
    insert(alice, bob);
    assert_int_equal(fi_stx_context(alice->domain, &(struct fi_tx_attr){.size = 1}, &stx, NULL), 0);

    struct fid_ep *first = share(alice, &stx->fid), *second = share(alice, &stx->fid);

    assert_int_equal(fi_inject(first, "one", 4, 0), 0);
    assert_int_equal(fi_inject(second, "two", 4, 0), -FI_EAGAIN);
    assert_int_equal(fi_close(&first->fid), 0);
    flush(alice, 0, bob);
    assert_int_equal(fi_close(&stx->fid), -FI_EBUSY);
    close_all((void *[]){second, stx, NULL});
    alice->ep = NULL;
}

static void a_shared_receive_comes_back_when_its_endpoint_closes(void **state)
{
    struct fid_ep *srx;
    char box[4];

    (void)state;
    open_node(alice);
    hints->ep_attr->rx_ctx_cnt = FI_SHARED_CONTEXT;
    open_domain(bob);
    insert(bob, alice);
    assert_int_equal(fi_srx_context(bob->domain, bob->info->rx_attr, &srx, NULL), 0);

    struct fid_ep *first = share(bob, &srx->fid);

    assert_int_equal(
        fi_tsend(alice->ep, pattern(LARGE, 1), LARGE, NULL, insert(alice, bob), 1, NULL), 0);
    assert_int_equal(fi_tsend(alice->ep, "one", 4, NULL, 0, 2, &sent), 0);
    expect(alice, &sent, 0);

    struct fid_ep *second = share(bob, &srx->fid);

    assert_int_equal(fi_trecv(srx, box, 4, NULL, 0, 1, 0, &received), 0);
    assert_int_equal(fi_close(&first->fid), 0);
    expect(bob, &received, FI_ECONNRESET);
    assert_int_equal(fi_trecv(srx, box, 4, NULL, 0, 2, 0, &received), 0);
    assert_int_equal(fi_tinject(alice->ep, "two", 4, insert(alice, bob), 2), 0);
    expect(bob, &received, 0);
    assert_string_equal(box, "two");
    close_all((void *[]){second, srx, NULL});
    bob->ep = NULL;
}

/* Triggers */

static struct fid_cntr *counter;

/* Alice counts her receives. */
static void open_triggering(void)
{
    hints->caps |= FI_TRIGGER;
    open_domain(alice);
    assert_int_equal(fi_cntr_open(alice->domain, &(struct fi_cntr_attr){0}, &counter, NULL), 0);
    assert_int_equal(fi_ep_bind(make_endpoint(alice), &counter->fid, FI_RECV), 0);
    enable(alice);
    open_node(bob);
    insert(alice, bob);
    insert(bob, alice);
}

static void close_triggering(void)
{
    close_all((void *[]){alice->ep, counter, NULL});
    alice->ep = NULL;
}

static void send_at(size_t threshold, char *byte, struct fi_triggered_context *context)
{
    struct fi_msg message = {
        .msg_iov = &(struct iovec){byte, 1}, .iov_count = 1, .context = context};

    *context = (struct fi_triggered_context){.event_type = FI_TRIGGER_THRESHOLD,
                                             .trigger.threshold = {counter, threshold}};
    assert_int_equal(fi_sendmsg(alice->ep, &message, FI_TRIGGER), 0);
}

static void triggers_fire_by_threshold_and_then_in_the_order_of_posting(void **state)
{
    struct fi_triggered_context contexts[6];
    const size_t thresholds[] = {3, 1, 2, 1, 2, 4};
    char letters[] = "abcdef", boxes[5] = {0};

    (void)state;
    open_triggering();
    for (int i = 0; i < 6; i++)
        send_at(thresholds[i], &letters[i], &contexts[i]);
    for (int i = 0; i < 5; i++)
        assert_int_equal(fi_recv(bob->ep, &boxes[i], 1, NULL, 0, &received), 0);
    assert_int_equal(fi_cancel(&alice->ep->fid, &contexts[4]), 0);
    expect(alice, &contexts[4], FI_ECANCELED);
    flush(alice, 0, bob);
    assert_int_equal(fi_cntr_add(counter, 3), 0);
    for (int i = 0; i < 4; i++) {
        expect(bob, &received, 0);
        assert_int_equal(next_on(alice->cq).entry.err, 0);
    }
    flush(alice, 0, bob);
    assert_string_equal(boxes, "bdca");
    close_triggering();
}

static void a_receive_triggers_the_send_of_what_it_has_brought(void **state)
{
    struct fi_triggered_context context;
    char relay = 0, box = 0;

    (void)state;
    open_triggering();
    assert_int_equal(fi_recv(alice->ep, &relay, 1, NULL, 0, NULL), 0);
    send_at(1, &relay, &context);
    assert_int_equal(fi_recv(bob->ep, &box, 1, NULL, 0, &received), 0);
    assert_int_equal(fi_inject(bob->ep, "x", 1, 0), 0);
    expect(bob, &received, 0);
    assert_int_equal(box, 'x');
    close_triggering();
}

static void a_connected_endpoint_triggers_an_atomic_with_a_late_operand(void **state)
{
    struct fi_triggered_context context = {.event_type = FI_TRIGGER_THRESHOLD};
    uint64_t operand = 1, old, word = 10;

    (void)state;
    hints->caps = FI_ATOMIC | FI_TRIGGER;
    connect_sides();
    assert_int_equal(fi_cntr_open(client.domain, &(struct fi_cntr_attr){0}, &counter, NULL), 0);
    context.trigger.threshold = (struct fi_trigger_threshold){counter, 1};

    struct fi_rma_ioc target = {0, 1, fi_mr_key(add_region(&server, &word, 8, ALL_ACCESS))};
    struct fi_msg_atomic message = {
        &(struct fi_ioc){&operand, 1}, NULL, 1, 0, &target, 1, FI_UINT64, FI_SUM, &context, 0};

    assert_int_equal(
        fi_fetch_atomicmsg(client.ep, &message, &(struct fi_ioc){&old, 1}, NULL, 1, FI_TRIGGER), 0);
    assert_int_equal(fi_close(&counter->fid), -FI_EBUSY);
    operand = 5;
    assert_int_equal(fi_cntr_set(counter, 1), 0);
    assert_int_equal(next_completion(&client).err, 0);
    assert_int_equal(word, 15);
    assert_int_equal(fi_close(&counter->fid), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RDM_TEST(a_message_goes_to_the_named_context_even_one_that_opens_later),
        RDM_TEST(only_the_contexts_of_a_scalable_endpoint_transfer),
        RDM_TEST(endpoints_share_the_places_of_a_transmit_context),
        RDM_TEST(a_shared_receive_comes_back_when_its_endpoint_closes),
        RDM_TEST(triggers_fire_by_threshold_and_then_in_the_order_of_posting),
        RDM_TEST(a_receive_triggers_the_send_of_what_it_has_brought),
        OFI_TEST(a_connected_endpoint_triggers_an_atomic_with_a_late_operand),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
