/* Rdm endpoints where providers tend to go wrong: odd peers, waiting messages and full queues. */
#include <poll.h>
#include <stdlib.h>
#include <string.h>

#include "tests/unit/ref/nodes.h"

static struct fi_context2 sent, received, other;

static void send_tag(struct node *node, const void *bytes, size_t size, uint64_t tag, void *context)
{
    assert_int_equal(fi_tsend(node->ep, bytes, size, NULL, 0, tag, context), 0);
}

static void receive_tag(struct node *node, void *buffer, size_t size, uint64_t tag, void *context)
{
    assert_int_equal(receive_with(node, buffer, size, tag, context, 0), 0);
}

/* Peers */

static void open_stranger(void)
{
    open_node(alice);
    open_node(bob);
    insert(alice, bob);
}

static void a_message_that_waited_is_from_a_sender_who_was_inserted_since(void **state)
{
    char box[4];

    (void)state;
    open_stranger();
    open_node(carol);
    send_tag(alice, "one", 4, 1, &sent);
    send_tag(alice, "two", 4, 1, &sent);
    expect(alice, &sent, 0);
    expect(alice, &sent, 0);
    assert_int_equal(fi_trecv(bob->ep, box, 4, NULL, insert(bob, carol), 1, 0, &other), 0);
    receive_tag(bob, box, 4, 1, &received);
    assert_true(expect(bob, &received, 0).source == FI_ADDR_NOTAVAIL);
    assert_int_equal(fi_trecv(bob->ep, box, 4, NULL, insert(bob, alice), 1, 0, &received), 0);
    assert_int_equal(expect(bob, &received, 0).source, 1);
    assert_string_equal(box, "two");
}

static void source_errors_give_a_strangers_address(void **state)
{
    char box[4];

    (void)state;
    hints->caps |= FI_SOURCE_ERR;
    open_stranger();
    receive_tag(bob, box, 4, 1, &received);
    send_tag(alice, "one", 4, 1, &sent);

    struct fi_cq_err_entry entry = expect(bob, &received, FI_EADDRNOTAVAIL).entry;

    assert_string_equal(box, "one");
    assert_int_equal(entry.len, 4);
    assert_int_equal(entry.err_data_size, sizeof(alice->name));
    assert_memory_equal(entry.err_data, &alice->name, sizeof(alice->name));
}

static void an_endpoint_sends_to_itself(void **state)
{
    uint8_t *source = pattern(LARGE, 1), *box = pattern(LARGE, 2);

    (void)state;
    open_node(alice);
    insert(alice, alice);
    send_tag(alice, source, LARGE, 1, &sent);
    receive_tag(alice, box, LARGE, 1, &received);
    assert_int_equal(expect(alice, &received, 0).source, 0);
    expect(alice, &sent, 0);
    assert_int_equal(memcmp(box, source, LARGE), 0);
}

static void two_peers_start_at_once(void **state)
{
    uint8_t *source = pattern(LARGE, 1), *boxes[] = {pattern(LARGE, 2), pattern(LARGE, 3)};

    (void)state;
    open_pair();
    for (int i = 0; i < 2; i++) {
        send_tag(&nodes[i], source, LARGE, 1, NULL);
        receive_tag(&nodes[i], boxes[i], LARGE, 1, NULL);
    }
    for (int i = 0; i < 2; i++) {
        expect(&nodes[i], NULL, 0);
        expect(&nodes[i], NULL, 0);
        assert_int_equal(memcmp(boxes[i], source, LARGE), 0);
    }
}

static void restart(struct node *node)
{
    close_node(node);
    open_domain(node);
    assert_int_equal(fi_setname(&make_endpoint(node)->fid, &node->name, sizeof(node->name)), 0);
    enable(node);
}

static void the_first_send_after_a_peers_restart_reaches_it(void **state)
{
    (void)state;
    open_pair();
    for (int i = 0; i < 3; i++) {
        flush(alice, 0, bob);
        restart(bob);
    }
}

static void sends_to_a_peer_that_has_gone_fail_until_it_is_back(void **state)
{
    (void)state;
    open_pair();
    send_tag(alice, pattern(LARGE, 1), LARGE, 1, &sent);
    flush(alice, 0, bob);
    close_node(bob);
    expect(alice, &sent, FI_ECONNRESET);
    send_tag(alice, "one", 4, 1, &sent);
    expect(alice, &sent, FI_ECONNREFUSED);
    send_tag(alice, "two", 4, 1, &sent);
    restart(bob);
    expect(alice, &sent, 0);
}

static void a_sender_that_goes_leaves_only_whole_messages(void **state)
{
    uint8_t *source = pattern(LARGE, 1), *box = pattern(LARGE, 2);

    (void)state;
    open_pair();
    for (uint64_t tag = 1; tag <= 3; tag++)
        send_tag(alice, source, LARGE, tag, &sent);
    assert_int_equal(fi_tinject(alice->ep, "small", 6, 0, 1), 0);
    flush(alice, 0, bob);
    assert_int_equal(receive_with(bob, NULL, 0, 2, &other, FI_PEEK | FI_CLAIM), 0);
    assert_int_equal(expect(bob, &other, 0).entry.len, LARGE);
    receive_tag(bob, box, LARGE, 3, &received);
    close_node(alice);
    expect(bob, &received, FI_ECONNRESET);
    assert_int_equal(receive_with(bob, box, LARGE, 2, &other, FI_CLAIM), 0);
    expect(bob, &other, FI_ECONNRESET);
    receive_tag(bob, box, LARGE, 1, &received);
    assert_int_equal(expect(bob, &received, 0).entry.len, 6);
}

/* The message is longer than TCP's buffers, and the side that stays is told. */
static void close_in_mid_message(struct node *leaving, struct node *staying, void *context)
{
    enum { HUGE = 256 << 20 };
    uint8_t *source = calloc(HUGE, 1), *box = calloc(HUGE, 1);
    uint8_t *buffers[] = {source, box};
    bool receiver_leaves = leaving == bob;

    open_pair();
    source[0] = 1;
    receive_tag(bob, box, HUGE, 1, &received);
    send_tag(alice, source, HUGE, 1, &sent);
    while (box[0] == 0)
        drive_nodes();
    close_node(leaving);
    free(buffers[receiver_leaves]);
    expect(staying, context, FI_ECONNRESET);
    expect_nothing(staying);
    free(buffers[!receiver_leaves]);
}

static void either_side_can_close_while_a_message_is_half_received(void **state)
{
    (void)state;
    close_in_mid_message(alice, bob, &received);
    close_node(bob);
    close_in_mid_message(bob, alice, &sent);
}

static void an_endpoint_is_of_no_use_until_it_is_enabled_but_peers_wait(void **state)
{
    char box[4];

    (void)state;
    open_node(alice);
    open_domain(bob);
    assert_int_equal(fi_getname(&make_endpoint(bob)->fid, &bob->name, &(size_t){16}), 0);
    insert(alice, bob);
    insert(bob, alice);
    assert_int_equal(receive_with(bob, box, 4, 1, NULL, 0), -FI_EOPBADSTATE);
    assert_int_equal(fi_inject(bob->ep, "one", 4, 0), -FI_EOPBADSTATE);
    assert_int_equal(fi_cancel(&bob->ep->fid, &other), 0);
    send_tag(alice, "one", 4, 1, &sent);
    for (int i = 0; i < 100; i++) {
        expect_nothing(alice);
        expect_nothing(bob);
    }
    enable(bob);
    expect(alice, &sent, 0);
    assert_int_equal(fi_setname(&bob->ep->fid, &bob->name, 16), -FI_EOPBADSTATE);
}

static void a_peer_without_the_capability_refuses_the_message(void **state)
{
    (void)state;
    open_node(alice);
    hints->caps = FI_MSG;
    open_node(bob);
    insert(alice, bob);
    send_tag(alice, "one", 4, 1, &sent);
    expect(alice, &sent, FI_ENORX);
}

static void a_refused_write_spares_what_came_before_and_what_is_posted_after(void **state)
{
    (void)state;
    open_pair();
    flush(alice, 0, bob);
    send_tag(alice, "one", 4, 1, &sent);
    assert_int_equal(fi_write(alice->ep, "bad", 4, NULL, 0, 0, 999, &other), 0);
    send_tag(alice, "two", 4, 1, &received);
    expect(alice, &sent, 0);
    expect(alice, &other, FI_EACCES);
    expect(alice, &received, FI_ECONNRESET);
    flush(alice, 0, bob);
}

/* Messages that wait */

static void a_long_message_is_cut_and_the_next_arrives(void **state)
{
    uint8_t *source = pattern(LARGE, 1), *box = pattern(LARGE, 2);

    (void)state;
    open_pair();
    for (size_t room = 0; room < LARGE; room = 1000 * room + 5) {
        send_tag(alice, source, LARGE, 1, &sent);
        receive_tag(bob, box, room, 1, &received);

        struct fi_cq_err_entry entry = expect(bob, &received, FI_ETRUNC).entry;

        assert_int_equal(entry.len, room);
        assert_int_equal(entry.olen, LARGE - room);
        assert_int_equal(memcmp(box, source, room), 0);
        assert_int_not_equal(box[room], source[room]);
        expect(alice, &sent, 0);
    }
}

static void match_complete_waits_for_a_receive_or_a_discard(void **state)
{
    struct fi_msg_tagged message = {
        .msg_iov = &(struct iovec){"one", 4}, .iov_count = 1, .tag = 1, .context = &sent};

    (void)state;
    open_pair();
    assert_int_equal(fi_tsendmsg(alice->ep, &message, FI_MATCH_COMPLETE), 0);
    flush(alice, 0, bob);
    assert_int_equal(receive_with(bob, NULL, 0, 1, &other, FI_PEEK | FI_DISCARD), 0);
    expect(alice, &sent, 0);
}

static void a_fence_waits_for_a_send_and_can_be_cancelled(void **state)
{
    uint8_t *memory = pattern(EAGER + 1, 1);
    struct fi_msg_tagged fenced = {.tag = 2, .context = &other};

    (void)state;
    open_pair();
    send_tag(alice, memory, EAGER + 1, 1, &sent);
    assert_int_equal(fi_tsendmsg(alice->ep, &fenced, FI_FENCE), 0);
    assert_int_equal(fi_cancel(&alice->ep->fid, &other), 0);
    expect(alice, &other, FI_ECANCELED);
    assert_int_equal(fi_tsendmsg(alice->ep, &fenced, FI_FENCE), 0);
    receive_tag(bob, NULL, 0, 2, &other);
    flush(bob, 0, alice);
    receive_tag(bob, pattern(EAGER + 1, 2), EAGER + 1, 1, &received);
    expect(bob, &received, 0);
    expect(bob, &other, 0);
}

static void a_late_multi_receive_is_released_after_its_last_message(void **state)
{
    const size_t lengths[] = {EAGER + 1, 10, 10};
    uint8_t *source = pattern(EAGER + 1, 1), *box = pattern(EAGER + 18, 2);
    struct fi_msg message = {.msg_iov = &(struct iovec){box, EAGER + 18},
                             .iov_count = 1,
                             .addr = FI_ADDR_UNSPEC,
                             .context = &received};

    (void)state;
    open_pair();
    assert_int_equal(fi_setopt(&bob->ep->fid, FI_OPT_ENDPOINT, FI_OPT_MIN_MULTI_RECV, &(size_t){8},
                               sizeof(size_t)),
                     0);
    assert_int_equal(fi_send(alice->ep, source, lengths[0], NULL, 0, &sent), 0);
    for (int i = 1; i < 3; i++)
        assert_int_equal(fi_inject(alice->ep, source, lengths[i], 0), 0);
    flush(alice, 0, bob);
    assert_int_equal(fi_recvmsg(bob->ep, &message, FI_MULTI_RECV), 0);
    assert_ptr_equal(expect(bob, &received, 0).entry.buf, box + lengths[0]);
    assert_ptr_equal(expect(bob, &received, 0).entry.buf, box);
    assert_int_equal(expect(bob, &received, 0).entry.flags, FI_MULTI_RECV);
    assert_memory_equal(box, source, lengths[0]);
    assert_memory_equal(box + lengths[0], source, lengths[1]);
    assert_int_equal(fi_recv(bob->ep, box, 10, NULL, FI_ADDR_UNSPEC, &other), 0);
    expect(bob, &other, 0);
}

/* Pressure */

static void a_receiver_that_is_full_holds_the_sender_back_and_loses_nothing(void **state)
{
    enum { DEPTH = 4 };
    uint32_t count = 0, box;

    (void)state;
    set_option("FI_REF_BUFFERED", "1000");
    open_domain(alice);
    alice->info->tx_attr->size = DEPTH;
    make_endpoint(alice);
    enable(alice);
    open_node(bob);
    insert(alice, bob);
    for (int refusals = 0; refusals < 1000 || count <= DEPTH; drive_nodes()) {
        ssize_t result = fi_tinject(alice->ep, &count, sizeof(count), 0, count);

        assert_true(result == 0 || result == -FI_EAGAIN);
        count += result == 0;
        refusals += result != 0;
        assert_in_range(count, 0, 20);
    }
    while (count-- > 0) {
        receive_tag(bob, &box, sizeof(box), count, &received);
        expect(bob, &received, 0);
        assert_int_equal(box, count);
    }
    flush(alice, 0, bob);
}

/* Waiting */

static void the_descriptor_wakes_for_each_step_of_a_first_message(void **state)
{
    struct pollfd watched[2] = {{.events = POLLIN}, {.events = POLLIN}};
    int completions = 0;

    (void)state;
    open_pair();
    for (int i = 0; i < 2; i++)
        assert_int_equal(fi_control(&nodes[i].cq->fid, FI_GETWAIT, &watched[i].fd), 0);
    receive_tag(bob, pattern(LARGE, 2), LARGE, 1, &received);
    send_tag(alice, pattern(LARGE, 1), LARGE, 1, &sent);
    while (completions < 2) {
        assert_true(poll(watched, 2, PATIENCE_MILLISECONDS) > 0);
        for (int i = 0; i < 2; i++) {
            if (watched[i].revents &&
                fi_trywait(nodes[i].fabric, &(struct fid *){&nodes[i].cq->fid}, 1) == -FI_EAGAIN)
                completions += fi_cq_read(nodes[i].cq, &(struct fi_cq_tagged_entry){0}, 1) == 1;
        }
    }
    assert_int_equal(poll(watched, 2, 0), 0);
}

static void automatic_progress_serves_a_peer_that_makes_no_call(void **state)
{
    uint8_t *source = pattern(LARGE, 1), *box = pattern(LARGE, 2);

    (void)state;
    open_node(alice);
    hints->domain_attr->data_progress = FI_PROGRESS_AUTO;
    open_node(bob);
    insert(alice, bob);
    receive_tag(bob, box, LARGE, 1, &received);
    bob->is_paused = true;
    send_tag(alice, source, LARGE, 1, &sent);
    expect(alice, &sent, 0);
    expect(bob, &received, 0);
    assert_int_equal(memcmp(box, source, LARGE), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RDM_TEST(a_message_that_waited_is_from_a_sender_who_was_inserted_since),
        RDM_TEST(source_errors_give_a_strangers_address),
        RDM_TEST(an_endpoint_sends_to_itself),
        RDM_TEST(two_peers_start_at_once),
        RDM_TEST(the_first_send_after_a_peers_restart_reaches_it),
        RDM_TEST(sends_to_a_peer_that_has_gone_fail_until_it_is_back),
        RDM_TEST(a_sender_that_goes_leaves_only_whole_messages),
        RDM_TEST(either_side_can_close_while_a_message_is_half_received),
        RDM_TEST(an_endpoint_is_of_no_use_until_it_is_enabled_but_peers_wait),
        RDM_TEST(a_peer_without_the_capability_refuses_the_message),
        RDM_TEST(a_refused_write_spares_what_came_before_and_what_is_posted_after),
        RDM_TEST(a_long_message_is_cut_and_the_next_arrives),
        RDM_TEST(match_complete_waits_for_a_receive_or_a_discard),
        RDM_TEST(a_fence_waits_for_a_send_and_can_be_cancelled),
        RDM_TEST(a_late_multi_receive_is_released_after_its_last_message),
        RDM_TEST(a_receiver_that_is_full_holds_the_sender_back_and_loses_nothing),
        RDM_TEST(the_descriptor_wakes_for_each_step_of_a_first_message),
        RDM_TEST(automatic_progress_serves_a_peer_that_makes_no_call),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
