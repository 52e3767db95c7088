/* MPA's start-up against a peer that the test plays: each revision, and each way of going wrong. */
#include <errno.h>
#include <sys/socket.h>
#include <unistd.h>

#include "tests/unit/ref/rig.h"

static struct mpa_frame enhanced(enum mpa_frame_kind kind, unsigned ready)
{
    return (struct mpa_frame){.kind = kind,
                              .revision = 2,
                              .enhanced = true,
                              .peer_to_peer = ready != 0,
                              .ready = ready,
                              .ird = 2,
                              .ord = 8};
}

static void start_over(void **state)
{
    rig_close(state);
    rig_open(state);
}

static bool raw_has_input(void)
{
    return recv(rig.raw, &(char){0}, 1, MSG_PEEK | MSG_DONTWAIT) > 0;
}

/* As the responder */

static void an_improper_request_is_closed_on(void **state)
{
    static const char *const requests[] = {
        "GET / HTTP/1.1\r\nHost",           "MPA ID Rep Frame\x00\x01\x00\x00",
        "MPA ID Req Frame\x00\x00\x00\x00", "MPA ID Req Frame\x00\x03\x00\x00",
        "MPA ID Req Frame\x00\x01\x02\x01", /* 513 bytes of private data */
        "MPA ID Req Frame\x10\x02\x00\x03", /* too few for the enhanced data */
    };

    for (size_t i = 0; i < COUNT(requests); i++, start_over(state)) {
        raw_open();
        raw_send(requests[i], MPA_FRAME_HEADER);
        assert_false(raw_receive(&(char){0}, 1));
        assert_null(rig.request);
    }
}

static void a_request_for_markers_is_rejected(void **state)
{
    (void)state;
    raw_open();
    raw_send_frame(&(struct mpa_frame){.revision = 1, .markers = true});
    assert_true(raw_receive_frame(MPA_REPLY).rejected);
    assert_null(rig.request);
}

static void either_side_can_demand_crcs(void **state)
{
    for (int wishes = 0; wishes < 4; wishes++, start_over(state)) {
        rig.passive.attr->crc = wishes & 1;

        struct mpa_frame reply =
            raw_handshake(&(struct mpa_frame){.revision = 1, .crc = wishes & 2});

        assert_int_equal(reply.crc, wishes != 0);
        assert_int_equal(reply.revision, 1);
    }
}

static void the_responder_sends_nothing_before_the_initiator_has(void **state)
{
    (void)state;
    raw_handshake(&(struct mpa_frame){.revision = 1});
    expect_event(&rig.passive, REF_ESTABLISHED);
    post(&rig.passive, (struct ref_work){.operation = REF_SEND}, "x", 1);
    ref_engine_progress(rig.engine);
    assert_false(raw_has_input());
    raw_send_segment(whole_message(RDMAP_WRITE, 0), NULL, 0);
    assert_int_equal(raw_receive_segment(RDMAP_SEND).header.msn, 1);
}

static void reads_in_flight_keep_to_the_initiators_ird(void **state)
{
    struct mpa_frame request = enhanced(MPA_REQUEST, 0), reply = raw_handshake(&request);

    (void)state;
    assert_int_equal(reply.ord, request.ird);
    assert_true(reply.ird >= request.ord && !reply.peer_to_peer);
    raw_send_segment(whole_message(RDMAP_WRITE, 0), NULL, 0);
    for (int i = 0; i < 3; i++)
        post(&rig.passive, (struct ref_work){.operation = REF_READ}, NULL, 0);
    raw_receive_segment(RDMAP_READ_REQUEST);
    raw_receive_segment(RDMAP_READ_REQUEST);
    assert_false(raw_has_input());
    raw_send_segment(whole_message(RDMAP_READ_RESPONSE, 0), NULL, 0);
    assert_int_equal(raw_receive_segment(RDMAP_READ_REQUEST).header.msn, 3);
}

static void an_ird_of_zero_forbids_reads(void **state)
{
    struct mpa_frame request = enhanced(MPA_REQUEST, 0);

    (void)state;
    request.ird = 0;
    raw_handshake(&request);
    assert_int_equal(ref_post(rig.passive.endpoint, &(struct ref_work){.operation = REF_READ}),
                     -EOPNOTSUPP);
}

static void unnegotiated_depths_are_echoed(void **state)
{
    struct mpa_frame request = enhanced(MPA_REQUEST, 0);

    (void)state;
    request.ird = request.ord = MPA_DEPTH_UNNEGOTIATED;

    struct mpa_frame reply = raw_handshake(&request);

    assert_int_equal(reply.ird, MPA_DEPTH_UNNEGOTIATED);
    assert_int_equal(reply.ord, MPA_DEPTH_UNNEGOTIATED);
}

static const struct {
    enum mpa_ready ready;
    enum rdmap_opcode opcode;
} readies[] = {
    {MPA_READY_SEND, RDMAP_SEND},
    {MPA_READY_WRITE, RDMAP_WRITE},
    {MPA_READY_READ, RDMAP_READ_REQUEST},
};

static void each_ready_message_establishes_and_takes_no_receive(void **state)
{
    static const uint8_t header[RDMAP_READ_REQUEST_SIZE];
    char received;

    for (size_t i = 0; i < COUNT(readies); i++, start_over(state)) {
        struct mpa_frame request = enhanced(MPA_REQUEST, readies[i].ready);
        enum rdmap_opcode opcode = readies[i].opcode;

        post(&rig.passive, (struct ref_work){.cookie = 1}, &received, 1);
        assert_int_equal(raw_handshake(&request).ready, readies[i].ready);
        assert_int_equal(rig.passive.event_count, 0);
        raw_send_segment(whole_message(opcode, 1), header, rdmap_usage[opcode].header_size);
        expect_event(&rig.passive, REF_ESTABLISHED);
        raw_send_segment(whole_message(RDMAP_SEND, opcode == RDMAP_SEND ? 2 : 1), "x", 1);
        assert_int_equal(next_outcome(&rig.passive).completion.length, 1);
    }
}

static void an_initiator_that_leaves_fails_the_accept(void **state)
{
    struct mpa_frame request = enhanced(MPA_REQUEST, MPA_READY_WRITE);

    (void)state;
    post(&rig.passive, (struct ref_work){.cookie = 1}, NULL, 0);
    raw_handshake(&request);
    shutdown(rig.raw, SHUT_WR);
    expect_event(&rig.passive, REF_ACCEPT_FAILED);
    expect_outcome(&rig.passive, 1, REF_FLUSHED);
}

/* As the initiator */

static struct mpa_frame connect_to_raw(uint64_t timeout)
{
    struct ref_connect_attr attr = {.peer = rig.address, .timeout = timeout};
    int listening = socket(AF_INET, SOCK_STREAM, 0);
    socklen_t size = ref_address_size(&attr.peer);

    ref_address_set_port(&attr.peer, 0);
    assert_int_equal(bind(listening, &attr.peer.any, size), 0);
    assert_int_equal(listen(listening, 1), 0);
    assert_int_equal(getsockname(listening, &attr.peer.any, &size), 0);
    assert_int_equal(ref_connect(rig.active.endpoint, &attr), 0);
    rig.raw = accept(listening, NULL, NULL);
    close(listening);
    return raw_receive_frame(MPA_REQUEST);
}

static void the_initiator_sends_the_ready_message_that_was_chosen(void **state)
{
    for (size_t i = 0; i < COUNT(readies); i++, start_over(state)) {
        struct mpa_frame reply = enhanced(MPA_REPLY, readies[i].ready);

        assert_true(connect_to_raw(REF_NO_TIMEOUT).ready & readies[i].ready);
        raw_send_frame(&reply);
        expect_event(&rig.active, REF_ESTABLISHED);

        struct raw_segment ready = raw_receive_segment(readies[i].opcode);

        if (readies[i].opcode == RDMAP_WRITE)
            assert_int_not_equal(ready.header.stag, 0);
        assert_int_equal(rig.active.outcome_count, 0);
    }
}

static void revision_1_can_be_asked_for(void **state)
{
    (void)state;
    rig.active.attr->mpa_revision = 1;

    struct mpa_frame request = connect_to_raw(REF_NO_TIMEOUT);

    assert_int_equal(request.revision, 1);
    assert_int_equal(request.private_size, 0);
    raw_send_frame(&(struct mpa_frame){.kind = MPA_REPLY, .revision = 1});
    assert_int_equal(raw_receive_segment(RDMAP_WRITE).size, 0);
}

static void a_reply_that_cannot_be_honoured_is_terminated(void **state)
{
    struct mpa_frame greedy = enhanced(MPA_REPLY, MPA_READY_WRITE), unready = greedy;

    greedy.ord = REF_MAX_READS + 1;
    connect_to_raw(REF_NO_TIMEOUT);
    raw_send_frame(&greedy);
    raw_expect_terminate(MPA_INSUFFICIENT_IRD);
    expect_event(&rig.active, REF_REFUSED);

    start_over(state);
    unready.ready = 0;
    connect_to_raw(REF_NO_TIMEOUT);
    raw_send_frame(&unready);
    raw_expect_terminate(MPA_NO_MATCHING_READY);
    expect_event(&rig.active, REF_REFUSED);
}

static void a_request_in_place_of_a_reply_is_refused(void **state)
{
    (void)state;
    connect_to_raw(REF_NO_TIMEOUT);
    raw_send_frame(&(struct mpa_frame){.kind = MPA_REQUEST, .revision = 1});
    expect_event(&rig.active, REF_REFUSED);
}

static void a_connect_that_nobody_answers_times_out(void **state)
{
    struct ref_connect_attr attr = {.peer = rig.address, .timeout = 1000};

    (void)state;
    assert_int_equal(ref_connect(rig.active.endpoint, &attr), 0);
    while (rig.active.event_count == 0)
        rig_step();
    assert_true(rig.active.events[0] == REF_TIMED_OUT || rig.active.events[0] == REF_UNREACHABLE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(an_improper_request_is_closed_on),
        RIG_TEST(a_request_for_markers_is_rejected),
        RIG_TEST(either_side_can_demand_crcs),
        RIG_TEST(the_responder_sends_nothing_before_the_initiator_has),
        RIG_TEST(reads_in_flight_keep_to_the_initiators_ird),
        RIG_TEST(an_ird_of_zero_forbids_reads),
        RIG_TEST(unnegotiated_depths_are_echoed),
        RIG_TEST(each_ready_message_establishes_and_takes_no_receive),
        RIG_TEST(an_initiator_that_leaves_fails_the_accept),
        RIG_TEST(the_initiator_sends_the_ready_message_that_was_chosen),
        RIG_TEST(revision_1_can_be_asked_for),
        RIG_TEST(a_reply_that_cannot_be_honoured_is_terminated),
        RIG_TEST(a_request_in_place_of_a_reply_is_refused),
        RIG_TEST(a_connect_that_nobody_answers_times_out),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
