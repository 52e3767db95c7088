/* The encodings, against bytes written out from the RFCs' figures. */
#include <string.h>

#include "impls/ref/wire/crc32c.h"
#include "impls/ref/wire/mpa.h"
#include "impls/ref/wire/rdmap.h"
#include "tests/unit/ref/unit.h"

static void crc_matches_the_example_of_rfc_5044(void **state)
{
    /* Figure 5, which begins with a marker. */
    uint8_t fpdu[52] = {[5] = 0x2a, 0x41, 0x43, [19] = 1, [48] = 0x52, 0x23, 0x99, 0x83};

    (void)state;
    assert_true(mpa_crc_is_good(fpdu, sizeof(fpdu)));
    fpdu[30] ^= 1;
    assert_false(mpa_crc_is_good(fpdu, sizeof(fpdu)));
    assert_int_equal(crc32c_portable(0, "123456789", 9), 0xe3069283);
}

static void both_crcs_agree_at_every_length_and_alignment(void **state)
{
    static uint8_t bytes[7000];

    (void)state;
    fill_pattern(bytes, sizeof(bytes));
    for (size_t size = 0; size + 8 < sizeof(bytes); size++) {
        const uint8_t *start = bytes + size % 8;
        uint32_t expected = crc32c_portable(0, start, size);
        size_t part = size / 3;

        assert_int_equal(crc32c(0, start, size), expected);
        assert_int_equal(crc32c(crc32c(0, start, part), start + part, size - part), expected);
    }
}

static void an_enhanced_request_is_laid_out_as_in_rfc_6581(void **state)
{
    static const char expected[] = "MPA ID Req Frame\x50\x02\x00\x06\xc1\x23\x40\x05hi";
    struct mpa_frame frame = {.revision = 2,
                              .crc = true,
                              .enhanced = true,
                              .peer_to_peer = true,
                              .ready = MPA_READY_SEND | MPA_READY_READ,
                              .ird = 0x123,
                              .ord = 5,
                              .private_data = (const uint8_t *)"hi",
                              .private_size = 2};
    uint8_t bytes[MPA_MAX_FRAME];

    (void)state;
    assert_int_equal(mpa_encode_frame(&frame, bytes), sizeof(expected) - 1);
    assert_memory_equal(bytes, expected, sizeof(expected) - 1);
    assert_int_equal(mpa_frame_size(bytes, MPA_REQUEST), sizeof(expected) - 1);
    assert_int_equal(mpa_frame_size(bytes, MPA_REPLY), 0);

    struct mpa_frame decoded = mpa_decode_frame(bytes);

    assert_int_equal(decoded.ready, frame.ready);
    assert_int_equal(decoded.ird, frame.ird);
    assert_int_equal(decoded.ord, frame.ord);
    assert_int_equal(decoded.private_size, 2);
    assert_memory_equal(decoded.private_data, "hi", 2);
}

static void reserved_bits_of_revision_1_are_ignored(void **state)
{
    static const uint8_t bytes[] = "MPA ID Req Frame\x3f\x01\x00\x01x";
    struct mpa_frame frame = mpa_decode_frame(bytes);

    (void)state;
    assert_int_equal(mpa_frame_size(bytes, MPA_REQUEST), 21);
    assert_false(frame.enhanced || frame.rejected);
    assert_int_equal(frame.private_size, 1);
}

static void fpdus_are_padded_to_words_and_fit_a_tcp_segment(void **state)
{
    (void)state;
    for (size_t size = 14; size < 22; size++) {
        assert_int_equal((2 + size + mpa_trailer_size(size)) % 4, 0);
        assert_in_range(mpa_trailer_size(size), 4, 7);
    }
    assert_int_equal(mpa_max_ulpdu(1448), 1442);
    assert_int_equal(mpa_max_ulpdu(1451), 1442);
    assert_int_equal(mpa_max_ulpdu(40), 128);
    assert_int_equal(mpa_max_ulpdu(65483), 64768);
}

static void ddp_headers_are_laid_out_as_in_rfc_5041(void **state)
{
    static const uint8_t tagged[] = {0x81, 0x40, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12};
    static const uint8_t untagged[] = {0x41, 0x41, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 7, 0, 0, 1, 0};
    struct ddp_header write = rdmap_ddp_header(RDMAP_WRITE);
    struct ddp_header read = rdmap_ddp_header(RDMAP_READ_REQUEST), decoded;
    uint8_t bytes[DDP_UNTAGGED_HEADER];

    (void)state;
    write.stag = 0x01020304;
    write.offset = 0x05060708090a0b0c;
    assert_int_equal(ddp_encode(&write, bytes), sizeof(tagged));
    assert_memory_equal(bytes, tagged, sizeof(tagged));
    read.last = true;
    read.msn = 7;
    read.offset = 256;
    assert_int_equal(ddp_encode(&read, bytes), sizeof(untagged));
    assert_memory_equal(bytes, untagged, sizeof(untagged));
    for (size_t size = 0; size < sizeof(untagged); size++)
        assert_int_equal(ddp_decode(untagged, size, &decoded), 0);
}

static void a_cut_terminate_yields_only_what_is_whole(void **state)
{
    struct rdmap_terminate whole = {.error = RDMAP_BASE_OR_BOUNDS,
                                    .has_segment = true,
                                    .segment_size = 46,
                                    .segment = rdmap_ddp_header(RDMAP_READ_REQUEST),
                                    .has_read = true};
    uint8_t bytes[RDMAP_MAX_HEADER];

    (void)state;
    assert_int_equal(rdmap_encode_terminate(&whole, bytes), 52);
    assert_memory_equal(bytes, "\x01\x01\xe0\x00\x00\x2e", 6);
    for (size_t size = 0; size <= 52; size++) {
        struct rdmap_terminate cut = rdmap_decode_terminate(bytes, size);

        assert_int_equal(cut.error, size >= 4 ? whole.error : RDMAP_UNSPECIFIED);
        assert_int_equal(cut.has_segment, size >= 24);
        assert_int_equal(cut.has_read, size == 52);
    }
}

static void masks_split_an_atomic_into_fields(void **state)
{
    struct rdmap_atomic add = {.opcode = RDMAP_FETCH_ADD, .data = 0x0101};
    struct rdmap_atomic swap = {.opcode = RDMAP_COMPARE_SWAP,
                                .data = 0xabcd,
                                .mask = 0xff00,
                                .compare = 0x9934,
                                .compare_mask = 0x00ff};

    (void)state;
    assert_int_equal(rdmap_atomic_result(&add, 0xffff), 0x10100);
    add.mask = 0x8080;
    assert_int_equal(rdmap_atomic_result(&add, 0xffff), 0);
    assert_int_equal(rdmap_atomic_result(&add, 0x7f7f), 0x8080);
    assert_int_equal(rdmap_atomic_result(&swap, 0x1234), 0xab34);
    assert_int_equal(rdmap_atomic_result(&swap, 0x1235), 0x1235);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(crc_matches_the_example_of_rfc_5044),
        cmocka_unit_test(both_crcs_agree_at_every_length_and_alignment),
        cmocka_unit_test(an_enhanced_request_is_laid_out_as_in_rfc_6581),
        cmocka_unit_test(reserved_bits_of_revision_1_are_ignored),
        cmocka_unit_test(fpdus_are_padded_to_words_and_fit_a_tcp_segment),
        cmocka_unit_test(ddp_headers_are_laid_out_as_in_rfc_5041),
        cmocka_unit_test(a_cut_terminate_yields_only_what_is_whole),
        cmocka_unit_test(masks_split_an_atomic_into_fields),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
