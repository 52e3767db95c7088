/* A peer that breaks the protocol gets the Terminate that the RFCs name, and changes no memory. */
#include <string.h>
#include <sys/socket.h>

#include "tests/unit/ref/rig.h"

enum { OPEN = 1, READ_ONLY, FOREIGN, DISABLED, WRITE_ONLY, UNKNOWN };
enum { BASE = 0x1000, SIZE = 256, GUARD = 64, RECEIVE_SIZE = 16, UNTOUCHED = 0xee };

static uint8_t memory[GUARD + SIZE + GUARD];
static uint8_t *const target = memory + GUARD;
static const uint8_t zeros[128];

/* Connects the raw socket, with CRCs or without as the test's state says, and opens the stream. */
static int set_up(void **state)
{
    static const int another_domain;
    unsigned all = REF_REMOTE_READ | REF_REMOTE_WRITE | REF_REMOTE_ATOMIC;
    const struct ref_region_attr regions[] = {
        {.key = OPEN, .base = BASE, .access = all},
        {.key = READ_ONLY, .base = BASE, .access = REF_REMOTE_READ},
        {.key = WRITE_ONLY, .base = BASE, .access = REF_REMOTE_WRITE},
        {.key = FOREIGN, .base = BASE, .access = all, .domain = &another_domain},
        {.key = DISABLED, .base = BASE, .access = all, .disabled = true},
    };

    rig_open(state);
    memset(memory, UNTOUCHED, sizeof(memory));
    for (size_t i = 0; i < COUNT(regions); i++)
        rig_register(regions[i], target, SIZE);
    rig.passive.attr->crc = *state != NULL;
    raw_handshake(&(struct mpa_frame){.revision = 1});
    expect_event(&rig.passive, REF_ESTABLISHED);
    raw_send_segment(whole_message(RDMAP_WRITE, 0), NULL, 0);
    return 0;
}

static void start_over(void **state)
{
    rig_close(state);
    set_up(state);
}

static struct rdmap_terminate expect_refusal(enum rdmap_error error)
{
    struct rdmap_terminate terminate = raw_expect_terminate(error);

    expect_event(&rig.passive, REF_BROKEN);
    assert_all_bytes(memory, sizeof(memory), UNTOUCHED);
    return terminate;
}

static struct ddp_header tagged(enum rdmap_opcode opcode, uint32_t stag, uint64_t offset)
{
    struct ddp_header header = whole_message(opcode, 0);

    header.stag = stag;
    header.offset = offset;
    return header;
}

static const struct {
    uint32_t key;
    uint64_t address;
    enum rdmap_error write, read;
} bad_targets[] = {
    {UNKNOWN, BASE, DDP_INVALID_STAG, RDMAP_INVALID_STAG},
    {DISABLED, BASE, DDP_INVALID_STAG, RDMAP_INVALID_STAG},
    {FOREIGN, BASE, DDP_STAG_NOT_ASSOCIATED, RDMAP_STAG_NOT_ASSOCIATED},
    {OPEN, BASE - 1, DDP_BASE_OR_BOUNDS, RDMAP_BASE_OR_BOUNDS},
    {OPEN, BASE + SIZE - 7, DDP_BASE_OR_BOUNDS, RDMAP_BASE_OR_BOUNDS},
    {OPEN, UINT64_MAX - 3, DDP_TO_WRAP, RDMAP_TO_WRAP},
    {READ_ONLY, BASE, DDP_INVALID_STAG, RDMAP_OK},
    {WRITE_ONLY, BASE, RDMAP_OK, RDMAP_ACCESS_RIGHTS},
};

static void a_bad_write_is_quoted_and_nothing_after_it_is_placed(void **state)
{
    for (size_t i = 0; i < COUNT(bad_targets); i++, start_over(state)) {
        if (!bad_targets[i].write)
            continue;
        raw_send_segment(tagged(RDMAP_WRITE, bad_targets[i].key, bad_targets[i].address), zeros, 8);
        raw_send_segment(tagged(RDMAP_WRITE, OPEN, BASE), zeros, 8);

        struct rdmap_terminate terminate = expect_refusal(bad_targets[i].write);

        assert_true(terminate.has_segment && !terminate.has_read);
        assert_int_equal(terminate.segment_size, DDP_TAGGED_HEADER + 8);
        assert_int_equal(terminate.segment.offset, bad_targets[i].address);
    }
}

static void send_read(uint32_t msn, uint32_t key, uint64_t address, uint32_t size)
{
    uint8_t header[RDMAP_READ_REQUEST_SIZE];
    struct rdmap_read read = {
        .sink_stag = 77, .size = size, .source_stag = key, .source_offset = address};

    raw_send_segment(whole_message(RDMAP_READ_REQUEST, msn), header,
                     rdmap_encode_read(&read, header));
}

static void a_bad_read_is_quoted_after_the_good_one_is_answered(void **state)
{
    for (size_t i = 0; i < COUNT(bad_targets); i++, start_over(state)) {
        if (!bad_targets[i].read)
            continue;
        send_read(1, UNKNOWN, 0, 0);
        send_read(2, bad_targets[i].key, bad_targets[i].address, 8);
        assert_int_equal(raw_receive_segment(RDMAP_READ_RESPONSE).header.stag, 77);

        struct rdmap_terminate terminate = expect_refusal(bad_targets[i].read);

        assert_true(terminate.has_segment && terminate.has_read);
        assert_int_equal(terminate.segment.msn, 2);
        assert_int_equal(terminate.read.source_offset, bad_targets[i].address);
    }
}

static void more_reads_than_the_ird_find_no_buffer(void **state)
{
    uint8_t flood[(REF_MAX_READS + 1) * 52], *at = flood;

    (void)state;
    for (uint32_t msn = 1; msn <= REF_MAX_READS + 1; msn++)
        at += raw_encode(&(struct raw_segment){whole_message(RDMAP_READ_REQUEST, msn), zeros,
                                               RDMAP_READ_REQUEST_SIZE},
                         at);
    raw_send(flood, at - flood);
    for (int i = 0; i < REF_MAX_READS; i++)
        raw_receive_segment(RDMAP_READ_RESPONSE);
    expect_refusal(DDP_NO_BUFFER);
}

static void a_bad_atomic_changes_nothing(void **state)
{
    static const struct {
        struct rdmap_atomic atomic;
        enum rdmap_error error;
    } cases[] = {
        {{.stag = OPEN, .offset = BASE + 4, .data = 1}, RDMAP_STREAM_CATASTROPHIC},
        {{.stag = OPEN, .offset = BASE + SIZE, .data = 1}, RDMAP_BASE_OR_BOUNDS},
        {{.stag = WRITE_ONLY, .offset = BASE, .data = 1}, RDMAP_ACCESS_RIGHTS},
        {{.opcode = 1, .stag = OPEN, .offset = BASE, .data = 1}, RDMAP_UNEXPECTED_OPCODE},
    };
    uint8_t header[RDMAP_ATOMIC_REQUEST_SIZE];

    for (size_t i = 0; i < COUNT(cases); i++, start_over(state)) {
        raw_send_segment(whole_message(RDMAP_ATOMIC_REQUEST, 1), header,
                         rdmap_encode_atomic(&cases[i].atomic, header));
        expect_refusal(cases[i].error);
    }
}

static void a_bad_header_is_refused(void **state)
{
    /* Control bytes, Invalidate STag, queue, MSN, offset. The receive holds 16 bytes. */
    static const struct {
        uint8_t header[DDP_UNTAGGED_HEADER];
        uint16_t payload_size, error;
    } cases[] = {
        {{0x42, 0x43, [13] = 1}, 1, DDP_UNTAGGED_VERSION},
        {{0xc0, 0x40}, 1, DDP_TAGGED_VERSION},
        {{0x41, 0x83, [13] = 1}, 1, RDMAP_INVALID_VERSION},
        {{0x41, 0x4c, [13] = 1}, 1, RDMAP_UNEXPECTED_OPCODE},
        {{0x41, 0x40, [13] = 1}, 1, RDMAP_UNEXPECTED_OPCODE},           /* an untagged Write */
        {{0xc1, 0x43}, 1, RDMAP_UNEXPECTED_OPCODE},                     /* a tagged Send */
        {{0xc1, 0x42}, 1, RDMAP_UNEXPECTED_OPCODE},                     /* an unasked Response */
        {{0x41, 0x4b, [9] = 3, [13] = 1}, 12, RDMAP_UNEXPECTED_OPCODE}, /* an atomic's, too */
        {{0x41, 0x43, [9] = 1, [13] = 1}, 1, RDMAP_UNEXPECTED_OPCODE},  /* a Send on queue 1 */
        {{0x41, 0x43, [9] = 4, [13] = 1}, 1, DDP_INVALID_QUEUE},
        {{0x41, 0x43, [13] = 0}, 1, DDP_MSN_RANGE},
        {{0x41, 0x43, [13] = 2}, 1, DDP_MSN_RANGE},
        {{0x41, 0x43, [13] = 1, [17] = 17}, 1, DDP_INVALID_OFFSET},
        {{0x41, 0x43, [13] = 1, 0xff, 0xff, 0xff, 0xff}, 2, DDP_INVALID_OFFSET},
        {{0x41, 0x43, [13] = 1}, 17, DDP_TOO_LONG},
        {{0x41, 0x41, [9] = 1, [13] = 1}, 27, RDMAP_STREAM_CATASTROPHIC}, /* a short Read Request */
        {{0x41, 0x41, [9] = 1, [13] = 1}, 29, DDP_TOO_LONG},
        {{0x41, 0x48, [13] = 1}, 4, RDMAP_STREAM_CATASTROPHIC}, /* short Immediate Data */
        {{0x41, 0x44, [5] = UNKNOWN, [13] = 1}, 0, RDMAP_INVALID_STAG},
        {{0x41, 0x44, [5] = FOREIGN, [13] = 1}, 0, RDMAP_STAG_NOT_ASSOCIATED},
        {{0x41, 0x44, [5] = OPEN, [13] = 1}, 0, RDMAP_CANNOT_INVALIDATE},
    };
    struct ddp_header header;

    for (size_t i = 0; i < COUNT(cases); i++, start_over(state)) {
        post(&rig.passive, (struct ref_work){.cookie = 1}, target, RECEIVE_SIZE);
        ddp_decode(cases[i].header, DDP_UNTAGGED_HEADER, &header);
        raw_send_segment(header, zeros, cases[i].payload_size);
        assert_true(expect_refusal(cases[i].error).has_segment);
        assert_int_not_equal(next_outcome(&rig.passive).completion.status, REF_SUCCESS);
    }
}

static void a_send_without_a_receive_finds_no_buffer(void **state)
{
    (void)state;
    raw_send_segment(whole_message(RDMAP_SEND, 1), zeros, 1);
    expect_refusal(DDP_NO_BUFFER);
}

static void an_fpdu_too_short_for_a_header_is_refused(void **state)
{
    uint8_t fpdu[4 + MPA_MAX_TRAILER] = {0, 2, 0x41, 0x43};

    (void)state;
    raw_send(fpdu, 4 + mpa_encode_trailer(&(struct iovec){fpdu, 4}, 1, true, fpdu + 4));
    assert_false(expect_refusal(DDP_LOCAL_CATASTROPHIC).has_segment);
}

static void nothing_is_placed_before_its_crc_is_checked(void **state)
{
    uint8_t fpdu[64];
    size_t size =
        raw_encode(&(struct raw_segment){tagged(RDMAP_WRITE, OPEN, BASE), zeros, 8}, fpdu);

    (void)state;
    fpdu[size - 1] ^= 1;
    raw_send(fpdu, size);
    assert_false(expect_refusal(MPA_BAD_CRC).has_segment);
}

static void a_wrong_response_fails_the_read(void **state)
{
    static const struct {
        uint32_t stag_error, offset, size;
        enum rdmap_error error;
    } cases[] = {
        {1, 0, 8, DDP_INVALID_STAG},
        {0, 0, 9, DDP_BASE_OR_BOUNDS},
        {0, 1, 8, DDP_BASE_OR_BOUNDS},
        {0, 0, 0, RDMAP_STREAM_CATASTROPHIC},
    };

    for (size_t i = 0; i < COUNT(cases); i++, start_over(state)) {
        post(&rig.passive, (struct ref_work){.operation = REF_READ, .cookie = 1}, target, 8);

        struct rdmap_read read = rdmap_decode_read(raw_receive_segment(RDMAP_READ_REQUEST).payload);

        raw_send_segment(tagged(RDMAP_READ_RESPONSE, read.sink_stag + cases[i].stag_error,
                                read.sink_offset + cases[i].offset),
                         zeros, cases[i].size);
        expect_refusal(cases[i].error);
        expect_outcome(&rig.passive, 1, REF_BAD_RESPONSE);
    }
}

static void a_terminate_is_not_answered(void **state)
{
    (void)state;
    raw_send_segment(whole_message(RDMAP_TERMINATE, 1), "\x11", 1);
    expect_event(&rig.passive, REF_BROKEN);
    assert_false(raw_receive(&(char){0}, 1));
}

static void a_close_inside_an_fpdu_breaks_the_connection(void **state)
{
    (void)state;
    raw_send("\x00\x20\xc1", 3);
    shutdown(rig.raw, SHUT_WR);
    expect_event(&rig.passive, REF_BROKEN);
}

static void a_stream_may_arrive_a_byte_at_a_time(void **state)
{
    struct raw_segment first = {whole_message(RDMAP_SEND, 1), (const uint8_t *)"ab", 2};
    struct raw_segment write = {tagged(RDMAP_WRITE, OPEN, BASE + 5), (const uint8_t *)"fgh", 3};
    struct raw_segment last = {whole_message(RDMAP_SEND, 1), (const uint8_t *)"cde", 3};
    uint8_t stream[128], *end = stream;

    (void)state;
    first.header.last = false;
    last.header.offset = 2;
    end += raw_encode(&first, end);
    end += raw_encode(&write, end);
    end += raw_encode(&last, end);
    post(&rig.passive, (struct ref_work){.cookie = 1}, target, 5);
    for (const uint8_t *at = stream; at < end; at++) {
        assert_int_equal(rig.passive.outcome_count, 0);
        raw_send(at, 1);
        rig_step();
    }
    assert_int_equal(next_outcome(&rig.passive).completion.length, 5);
    assert_memory_equal(target, "abcdefgh\xee", 9);
}

static void a_region_that_dies_inside_a_segment_takes_no_more_of_it(void **state)
{
    uint8_t fpdu[160];
    size_t size =
        raw_encode(&(struct raw_segment){tagged(RDMAP_WRITE, OPEN, BASE), zeros, 100}, fpdu);

    (void)state;
    raw_send(fpdu, 50);
    rig_step();
    ref_region_find(rig.engine, &rig, OPEN)->attr.disabled = true;
    memset(memory, UNTOUCHED, sizeof(memory));
    raw_send(fpdu + 50, size - 50);
    expect_refusal(DDP_INVALID_STAG);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        BOTH_WAYS(a_bad_write_is_quoted_and_nothing_after_it_is_placed),
        BOTH_WAYS(a_bad_read_is_quoted_after_the_good_one_is_answered),
        BOTH_WAYS(more_reads_than_the_ird_find_no_buffer),
        BOTH_WAYS(a_bad_atomic_changes_nothing),
        BOTH_WAYS(a_bad_header_is_refused),
        BOTH_WAYS(a_send_without_a_receive_finds_no_buffer),
        BOTH_WAYS(an_fpdu_too_short_for_a_header_is_refused),
        WITH_CRC(nothing_is_placed_before_its_crc_is_checked),
        BOTH_WAYS(a_wrong_response_fails_the_read),
        BOTH_WAYS(a_terminate_is_not_answered),
        BOTH_WAYS(a_close_inside_an_fpdu_breaks_the_connection),
        BOTH_WAYS(a_stream_may_arrive_a_byte_at_a_time),
        BOTH_WAYS(a_region_that_dies_inside_a_segment_takes_no_more_of_it),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
