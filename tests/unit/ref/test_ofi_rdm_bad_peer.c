/*
 * A peer that breaks the rdm wire loses its link, and harms nothing else. It is played by a msg
 * endpoint, from the bytes that docs/reference-ofi.md describes.
 */
#include <string.h>

#include "impls/ref/wire/bytes.h"
#include "tests/unit/ref/nodes.h"

enum { MESSAGE = 1, TAGGED, WRITE, BODY, ENVELOPE = 26 };
enum { DONE = 1, PULL, ANSWER = 13 };
enum { LONG = EAGER + 1 };

static const char greeting[12] = "ref-rdm\1\0\7\0\0";
static struct fi_context2 context;

static int set_up(void **state)
{
    start_rdm_test(state);
    open_pair();
    hints->ep_attr->type = FI_EP_MSG;
    hints->caps = FI_MSG;
    open_sides();
    return 0;
}

#define BAD_PEER_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, end_rdm_test)

static struct fi_info *await_event(struct side *side, ssize_t expected_result, uint32_t type)
{
    struct fi_eq_cm_entry entry = {0};
    uint32_t found = type;
    ssize_t result;

    while ((result = fi_eq_read(side->eq, &found, &entry, sizeof(entry), 0)) == -FI_EAGAIN)
        drive_nodes();
    assert_int_equal(result, expected_result);
    assert_int_equal(found, type);
    return entry.info;
}

static struct fi_info *expect_event(struct side *side, uint32_t type)
{
    return await_event(side, sizeof(struct fi_eq_cm_entry), type);
}

static void hang_up(struct side *side)
{
    assert_int_equal(fi_close(&side->ep->fid), 0);
    side->ep = NULL;
}

static void expect_drop(struct side *side)
{
    expect_event(side, FI_SHUTDOWN);
    hang_up(side);
}

/* As a sender */

static void call_bob(const void *data, size_t size)
{
    open_endpoint(&client, client.info);
    assert_int_equal(fi_connect(client.ep, &bob->name, data, size), 0);
}

static void greet_bob(void)
{
    call_bob(greeting, sizeof(greeting));
    expect_event(&client, FI_CONNECTED);
}

struct envelope {
    uint64_t kind, flags, number, length, tag;
    size_t size; /* of the Send */
};

static void send_envelope(struct envelope envelope)
{
    uint8_t bytes[SIZE] = {0}, *at = bytes;

    put_field(&at, 1, envelope.kind);
    put_field(&at, 1, envelope.flags);
    put_field(&at, 8, envelope.number);
    put_field(&at, 4, envelope.length);
    put_field(&at, 4, 0);
    put_field(&at, 8, envelope.tag);
    assert_int_equal(fi_inject(client.ep, bytes, envelope.size, 0), 0);
}

static void a_wrong_greeting_is_rejected(void **state)
{
    const char wrong[][12] = {"ref-msg\1\0\7\0\0", "ref-rdm\2\0\7\0\0", "ref-rdm\1\0\0\0\0",
                              "ref-rdm\1\0\7\0\1"};

    (void)state;
    for (size_t i = 0; i <= 4; i++) {
        call_bob(i < 4 ? wrong[i] : greeting, i < 4 ? 12 : 11);
        await_event(&client, -FI_EAVAIL, 0);
        hang_up(&client);
    }
    flush(alice, 0, bob);
}

static void the_documented_bytes_are_a_message_and_its_answer(void **state)
{
    (void)state;
    greet_bob();
    assert_int_equal(fi_recv(client.ep, client.memory, SIZE, NULL, 0, NULL), 0);
    assert_int_equal(receive_with(bob, server.memory, SIZE, 9, &context, 0), 0);
    send_envelope((struct envelope){TAGGED, .number = 5, .length = 3, .tag = 9, ENVELOPE + 3});
    assert_int_equal(expect(bob, &context, 0).entry.len, 3);
    assert_int_equal(next_completion(&client).len, ANSWER);
    assert_memory_equal(client.memory, "\1\0\0\0\0\0\0\0\5\0\0\0\0", ANSWER);
}

static void a_malformed_envelope_ends_the_link_and_takes_no_receive(void **state)
{
    const struct envelope wrong[] = {
        {MESSAGE, .size = 0},
        {MESSAGE, .size = ENVELOPE - 1},
        {0, .size = ENVELOPE},
        {BODY + 1, .size = ENVELOPE},
        {MESSAGE, .flags = 4, .size = ENVELOPE},
        {MESSAGE, .tag = 1, .size = ENVELOPE},
        {MESSAGE, .length = 8, .size = ENVELOPE + 7},
        {MESSAGE, .length = 8, .size = ENVELOPE + 9},
        {MESSAGE, .length = (1 << 30) + 1, .size = ENVELOPE},
        {WRITE, .length = 8, .size = ENVELOPE + 8},
        {BODY, .size = ENVELOPE},
    };

    (void)state;
    assert_int_equal(fi_recv(bob->ep, server.memory, SIZE, NULL, FI_ADDR_UNSPEC, &context), 0);
    for (size_t i = 0; i < sizeof(wrong) / sizeof(*wrong); i++) {
        greet_bob();
        send_envelope(wrong[i]);
        expect_drop(&client);
    }
    greet_bob();
    assert_int_equal(fi_send(client.ep, pattern(LARGE, 1), LARGE, NULL, 0, NULL), 0);
    expect_drop(&client);
    flush(alice, 0, bob);
}

static void a_wrong_body_fails_its_receive_and_stays_inside(void **state)
{
    enum { ROOM = 100 };
    const struct {
        uint64_t number, length, size;
    } wrong[] = {
        {2, ROOM, ROOM}, {1, ROOM + 1, ROOM + 1}, {1, ROOM, ROOM + 1}, {1, ROOM, ROOM - 1}};
    const uint8_t *source = pattern(SIZE, 1);

    (void)state;
    for (size_t i = 0; i < sizeof(wrong) / sizeof(*wrong); i++) {
        greet_bob();
        assert_int_equal(fi_recv(bob->ep, server.memory, ROOM, NULL, FI_ADDR_UNSPEC, &context), 0);
        send_envelope((struct envelope){MESSAGE, .number = 1, .length = LONG, .size = ENVELOPE});
        send_envelope((struct envelope){BODY, 0, wrong[i].number, wrong[i].length, 0, ENVELOPE});
        assert_int_equal(fi_inject(client.ep, source, wrong[i].size, 0), 0);
        expect(bob, &context, FI_ECONNRESET);
        assert_int_equal(server.memory[ROOM], 0);
        hang_up(&client);
    }
}

/* As a receiver */

static fi_addr_t listen_for_alice(void)
{
    struct node peer;

    assert_int_equal(fi_passive_ep(server.fabric, server.info, &listener, NULL), 0);
    assert_int_equal(fi_pep_bind(listener, &server.eq->fid, 0), 0);
    assert_int_equal(fi_listen(listener), 0);
    assert_int_equal(fi_getname(&listener->fid, &peer.name, &(size_t){sizeof(peer.name)}), 0);
    return insert(alice, &peer);
}

static void accept_alice(size_t greeting_size)
{
    struct fi_info *request = expect_event(&server, FI_CONNREQ);

    open_endpoint(&server, request);
    fi_freeinfo(request);
    assert_int_equal(fi_accept(server.ep, greeting, greeting_size), 0);
    expect_event(&server, FI_CONNECTED);
}

static void a_listener_that_is_no_rdm_endpoint_gets_nothing(void **state)
{
    (void)state;
    assert_int_equal(fi_send(alice->ep, "one", 4, NULL, listen_for_alice(), &context), 0);
    accept_alice(0);
    expect(alice, &context, FI_ECONNREFUSED);
}

static void a_wrong_answer_fails_the_send(void **state)
{
    const struct {
        uint64_t kind, number, length, size;
    } wrong[] = {
        {0, 1, 0, ANSWER},           {DONE, 2, 0, ANSWER},       {DONE, 1, 0, ANSWER - 1},
        {PULL, 1, LONG + 1, ANSWER}, {PULL, 1, 1, 2UL * ANSWER},
    };
    const uint8_t *source = pattern(LONG, 1);
    uint8_t *box = pattern(LONG, 2);
    fi_addr_t peer = listen_for_alice();

    (void)state;
    for (size_t i = 0; i < sizeof(wrong) / sizeof(*wrong); i++) {
        uint8_t bytes[2 * ANSWER], *at = bytes;

        assert_int_equal(fi_send(alice->ep, source, LONG, NULL, peer, &context), 0);
        accept_alice(sizeof(greeting));
        assert_int_equal(fi_recv(server.ep, box, LONG, NULL, 0, NULL), 0);
        assert_int_equal(next_on(server.cq).entry.len, ENVELOPE);
        put_field(&at, 1, wrong[i].kind);
        put_field(&at, 8, wrong[i].number);
        put_field(&at, 4, wrong[i].length);
        memcpy(at, bytes, ANSWER);
        assert_int_equal(fi_inject(server.ep, bytes, wrong[i].size, 0), 0);
        expect(alice, &context, FI_ECONNRESET);
        expect_drop(&server);
    }
    flush(alice, 0, bob);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        BAD_PEER_TEST(a_wrong_greeting_is_rejected),
        BAD_PEER_TEST(the_documented_bytes_are_a_message_and_its_answer),
        BAD_PEER_TEST(a_malformed_envelope_ends_the_link_and_takes_no_receive),
        BAD_PEER_TEST(a_wrong_body_fails_its_receive_and_stays_inside),
        BAD_PEER_TEST(a_listener_that_is_no_rdm_endpoint_gets_nothing),
        BAD_PEER_TEST(a_wrong_answer_fails_the_send),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
