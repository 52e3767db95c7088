/* Two endpoints over TCP, in the corners that a scenario cannot steer the engine into. */
#include <errno.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "tests/unit/ref/rig.h"

/* Far more than the sockets hold, so that a transfer stops half way until there is progress. */
enum { LARGE = 24 << 20, KEY = 7, REMOTE = REF_REMOTE_READ | REF_REMOTE_WRITE };

static uint8_t source[LARGE], sink[LARGE];

static int set_up(void **state)
{
    rig_open(state);
    memset(sink, 0, LARGE);
    rig_connect(*state != NULL);
    return 0;
}

static struct ref_work request(enum ref_operation operation, unsigned flags, uint64_t cookie)
{
    return (struct ref_work){
        .operation = operation, .flags = flags, .remote_key = KEY, .cookie = cookie};
}

static struct ref_region *expose(uint8_t *memory)
{
    return rig_register((struct ref_region_attr){.key = KEY, .access = REMOTE}, memory, LARGE);
}

static void large_sends_cross_in_both_directions_at_once(void **state)
{
    struct side *sides[] = {&rig.active, &rig.passive};

    (void)state;
    for (int i = 0; i < 2; i++)
        post(sides[i], request(REF_RECEIVE, 0, 1), sink + (1 - i) * LARGE / 2, LARGE / 2);
    for (int i = 0; i < 2; i++)
        post(sides[i], request(REF_SEND, 0, 1), source + i * LARGE / 2, LARGE / 2);
    for (int i = 0; i < 4; i++)
        expect_outcome(sides[i % 2], 1, REF_SUCCESS);
    assert_true(memcmp(sink, source, LARGE) == 0);
}

static void a_region_of_many_tiny_extents_is_written_and_read(void **state)
{
    enum { EXTENTS = 20000, EACH = 3, SIZE = EXTENTS * EACH };
    static struct iovec extents[EXTENTS];
    struct ref_region_attr attr = {
        .domain = &rig, .access = REMOTE, .key_is_chosen = true, .key = KEY};

    (void)state;
    for (int i = 0; i < EXTENTS; i++)
        extents[i] = (struct iovec){sink + LARGE - (i + 1) * 2 * EACH, EACH};
    assert_int_equal(
        ref_region_register(rig.engine, &attr, extents, EXTENTS, &rig.regions[rig.region_count++]),
        0);
    post(&rig.active, request(REF_WRITE, 0, 1), source, SIZE);
    post(&rig.active, request(REF_READ, 0, 2), sink, SIZE);
    expect_outcome(&rig.active, 1, REF_SUCCESS);
    expect_outcome(&rig.active, 2, REF_SUCCESS);
    assert_true(memcmp(sink, source, SIZE) == 0);
    for (int i = 0; i < EXTENTS; i++) {
        assert_memory_equal(extents[i].iov_base, source + i * EACH, EACH);
        assert_all_bytes((uint8_t *)extents[i].iov_base + EACH, EACH, 0);
    }
}

static void a_source_that_dies_inside_a_read_fails_it(void **state)
{
    struct ref_region *region = expose(source);

    (void)state;
    post(&rig.active, request(REF_READ, 0, 1), sink, LARGE);
    while (sink[0] == 0)
        rig_step();
    region->attr.disabled = true;
    expect_outcome(&rig.active, 1, REF_REMOTE_ACCESS);
    expect_event(&rig.active, REF_BROKEN);
    assert_all_bytes(sink + LARGE - 4096, 4096, 0);
}

static void a_refused_large_write_hears_why(void **state)
{
    (void)state;
    post(&rig.active, request(REF_WRITE, REF_DELIVERED, 1), source, LARGE);
    post(&rig.active, request(REF_SEND, 0, 2), source, 1);
    expect_outcome(&rig.active, 1, REF_REMOTE_ACCESS);
    expect_outcome(&rig.active, 2, REF_FLUSHED);
}

static void a_fence_keeps_a_write_behind_a_read(void **state)
{
    static uint8_t mark[] = "later";
    struct ref_work write = request(REF_WRITE, REF_FENCE | REF_DELIVERED, 2);
    static uint8_t copy[LARGE];

    (void)state;
    expose(sink);
    write.remote_address = LARGE - sizeof(mark);
    post(&rig.active, request(REF_READ, 0, 1), copy, LARGE);
    post(&rig.active, write, mark, sizeof(mark));
    expect_outcome(&rig.active, 1, REF_SUCCESS);
    expect_outcome(&rig.active, 2, REF_SUCCESS);
    assert_all_bytes(copy + write.remote_address, sizeof(mark), 0);
    assert_string_equal(sink + write.remote_address, mark);
}

static void a_held_stream_resumes_when_a_receive_is_posted(void **state)
{
    struct ref_work send = request(REF_SEND, REF_WITH_DATA | REF_DELIVERED, 1);

    (void)state;
    rig.passive.attr->hold_without_receive = true;
    send.data = 0x11223344;
    post(&rig.active, send, source, 100000);
    rig_step();
    assert_int_equal(rig.active.outcome_count + rig.passive.outcome_count, 0);
    post(&rig.passive, request(REF_RECEIVE, 0, 2), sink, LARGE);
    expect_outcome(&rig.active, 1, REF_SUCCESS);

    struct ref_completion received = next_outcome(&rig.passive).completion;

    assert_true(received.has_data && !received.is_write);
    assert_int_equal(received.data, send.data);
    assert_int_equal(received.length, 100000);
    assert_true(memcmp(sink, source, 100000) == 0);
}

static void a_writes_data_can_do_without_a_receive(void **state)
{
    struct ref_work write = request(REF_WRITE, REF_WITH_DATA, 1);

    (void)state;
    expose(sink);
    write.data = UINT32_MAX;
    post(&rig.passive, request(REF_RECEIVE, 0, 2), NULL, 0);
    post(&rig.active, write, source, 77);

    struct outcome outcome = next_outcome(&rig.passive);

    assert_int_equal(outcome.cookie, 0);
    assert_true(outcome.completion.is_write);
    assert_int_equal(outcome.completion.length, 77);
    assert_int_equal(outcome.completion.data, UINT32_MAX);
    assert_int_equal(ref_pending_receives(rig.passive.endpoint), 1);
}

static void a_graceful_close_sends_what_was_posted(void **state)
{
    char word[] = "inline";

    (void)state;
    expose(sink);
    post(&rig.active, request(REF_WRITE, 0, 1), source, LARGE);
    post(&rig.active, request(REF_WRITE, REF_INLINE, 2), word, sizeof(word));
    word[0] = 0;
    ref_disconnect(rig.active.endpoint, true);
    assert_int_equal(ref_post(rig.active.endpoint, &(struct ref_work){.operation = REF_SEND}),
                     -ENOTCONN);
    expect_event(&rig.active, REF_DISCONNECTED);
    expect_event(&rig.passive, REF_DISCONNECTED);
    expect_outcome(&rig.active, 1, REF_SUCCESS);
    assert_string_equal(sink, "inline");
    assert_true(memcmp(sink + 8, source + 8, LARGE - 8) == 0);
}

static void an_abrupt_close_finishes_its_fpdu_and_allows_a_new_connection(void **state)
{
    expose(sink);
    post(&rig.active, request(REF_WRITE, 0, 1), source, LARGE);
    ref_disconnect(rig.active.endpoint, false);
    expect_outcome(&rig.active, 1, REF_FLUSHED);
    expect_event(&rig.active, REF_DISCONNECTED);
    expect_event(&rig.passive, REF_DISCONNECTED);

    ref_endpoint_reset(rig.active.endpoint);
    ref_endpoint_reset(rig.passive.endpoint);
    rig_connect(*state != NULL);
    post(&rig.active, request(REF_READ, 0, 2), sink, 1);
    expect_outcome(&rig.active, 2, REF_SUCCESS);
}

static void keys_are_not_handed_out_again(void **state)
{
    struct ref_region_attr attr = {.domain = &rig};
    struct ref_region *region;
    uint32_t first = 0;

    (void)state;
    for (int i = 0; i < 100000; i++) {
        assert_int_equal(ref_region_register(rig.engine, &attr, NULL, 0, &region), 0);
        assert_true(region->attr.key != 0 && region->attr.key != first);
        first = first ? first : region->attr.key;
        ref_region_deregister(region);
    }
    attr = expose(sink)->attr;
    assert_int_equal(ref_region_register(rig.engine, &attr, NULL, 0, &region), -EEXIST);
}

static void unmapped_memory_is_not_registered(void **state)
{
    size_t page = sysconf(_SC_PAGESIZE);
    uint8_t *pages = mmap(NULL, 3 * page, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    struct ref_region *region;

    (void)state;
    munmap(pages + page, page);
    assert_int_equal(ref_region_register(rig.engine, &(struct ref_region_attr){0},
                                         &(struct iovec){pages + 1, page}, 1, &region),
                     -EFAULT);
    munmap(pages, page);
    munmap(pages + 2 * page, page);
}

static int fill_source(void **state)
{
    (void)state;
    fill_pattern(source, LARGE);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        BOTH_WAYS(large_sends_cross_in_both_directions_at_once),
        BOTH_WAYS(a_region_of_many_tiny_extents_is_written_and_read),
        BOTH_WAYS(a_source_that_dies_inside_a_read_fails_it),
        BOTH_WAYS(a_refused_large_write_hears_why),
        BOTH_WAYS(a_fence_keeps_a_write_behind_a_read),
        BOTH_WAYS(a_held_stream_resumes_when_a_receive_is_posted),
        BOTH_WAYS(a_writes_data_can_do_without_a_receive),
        BOTH_WAYS(a_graceful_close_sends_what_was_posted),
        BOTH_WAYS(an_abrupt_close_finishes_its_fpdu_and_allows_a_new_connection),
        RIG_TEST(keys_are_not_handed_out_again),
        RIG_TEST(unmapped_memory_is_not_registered),
    };

    return cmocka_run_group_tests(tests, fill_source, NULL);
}
