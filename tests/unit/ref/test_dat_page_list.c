/* The clauses of docs/page-lists.md, and invalidation by a peer. */
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "tests/unit/ref/consumer.h"

#include <dat2/dat_registry.h>

enum { POOL_PAGES = 8, IOVA = 0x40000000, OFFSET = 100, TAIL = 12 };

static DAT_VLEN page;
static uint8_t *pool;

static DAT_PADDR page_at(int index)
{
    return (uintptr_t)pool + index * page;
}

static int map_pool(void **state)
{
    (void)state;
    page = sysconf(_SC_PAGESIZE);
    pool =
        mmap(NULL, POOL_PAGES * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return pool == MAP_FAILED;
}

/* The same bytes in either model: the end of page 5, all of page 1, the start of page 3. */
static DAT_PL_LIST scattered(DAT_PL_MODEL model)
{
    static DAT_PL_ENTRY entries[3];
    static DAT_PADDR pages[3];

    entries[0] = (DAT_PL_ENTRY){page_at(5) + OFFSET, page - OFFSET};
    entries[1] = (DAT_PL_ENTRY){page_at(1), page};
    entries[2] = (DAT_PL_ENTRY){page_at(3), TAIL};
    memcpy(pages, (DAT_PADDR[]){page_at(5), page_at(1), page_at(3)}, sizeof(pages));
    return (DAT_PL_LIST){.model = model,
                         .count = 3,
                         .entries = entries,
                         .pages = pages,
                         .first_byte_offset = OFFSET,
                         .length = 2 * page - OFFSET + TAIL,
                         .iova = IOVA + OFFSET};
}

static DAT_RETURN create(DAT_PL_LIST list, DAT_PL_REGISTRATION *registration)
{
    DAT_PL_LMR_CREATE_ARGS args = {consumer.pz, list, .privileges = DAT_MEM_PRIV_ALL_FLAG};
    DAT_RETURN status = dat_pl_lmr_create(consumer.ia, &args);

    if (registration)
        *registration = args.registration;
    return status;
}

static void expect_scattered_write(const DAT_PL_REGISTRATION *region)
{
    memset(pool, 0, POOL_PAGES * page);
    assert_int_equal(region->registered_size, 2 * page - OFFSET + TAIL);
    write_to(region->rmr_context, region->registered_address, region->registered_size);
    assert_memory_equal(pool + 5 * page + OFFSET, consumer.plain, page - OFFSET);
    assert_memory_equal(pool + page, consumer.plain + page - OFFSET, page);
    assert_memory_equal(pool + 3 * page, consumer.plain + 2 * page - OFFSET, TAIL);
    assert_all_bytes(pool + 3 * page + TAIL, 2 * page - TAIL + OFFSET, 0);
}

static void both_models_register_the_listed_bytes(void **state)
{
    DAT_PL_LIST zero_based = scattered(DAT_PL_MODEL_PAGES);
    DAT_PL_REGISTRATION region;

    (void)state;
    assert_dat(create(scattered(DAT_PL_MODEL_ENTRIES), &region), DAT_SUCCESS);
    assert_int_equal(region.registered_address, IOVA + OFFSET);
    expect_scattered_write(&region);
    zero_based.va_type = DAT_VA_TYPE_ZB;
    assert_dat(create(zero_based, &region), DAT_SUCCESS);
    assert_int_equal(region.registered_address, 0);
    expect_scattered_write(&region);
    read_from(region.rmr_context, region.registered_size, 1, DAT_DTO_ERR_REMOTE_ACCESS);
}

static void bad_entries_are_refused(void **state)
{
    const DAT_PL_ENTRY lists[][2] = {
        {{page_at(0), page}, {page_at(2) + 1, 1}}, /* Later entries */
        {{page_at(0), page - 1}, {page_at(2), 1}}, /* Entry ends */
        {{page_at(0), 10}, {page_at(0) + 10, 10}}, /* both, though it continues */
        {{page_at(0), page}, {page_at(2), 0}},     /* Empty entry */
        {{page_at(0), page}, {page_at(2), -page}}, /* it wraps */
    };

    (void)state;
    for (size_t i = 0; i < COUNT(lists); i++) {
        DAT_PL_LIST list = {DAT_PL_MODEL_ENTRIES, 2, .entries = lists[i]};

        assert_dat(create(list, NULL), DAT_INVALID_PARAMETER);
    }
}

static void bad_page_lists_are_refused(void **state)
{
    DAT_PL_LIST lists[9];

    (void)state;
    for (size_t i = 0; i < COUNT(lists); i++)
        lists[i] = scattered(DAT_PL_MODEL_PAGES);
    lists[0].count = 0;
    lists[1].page_size = 3 * page;
    lists[2].page_size = page / 2;
    lists[3].iova++;
    lists[4].iova = OFFSET - page;
    lists[5].first_byte_offset += page;
    lists[6].length = 3 * page - OFFSET + 1;
    lists[7].pages = (DAT_PADDR[]){page_at(0), page_at(1) + 8, page_at(2)};
    lists[8].model = 0;
    for (size_t i = 0; i < COUNT(lists); i++)
        assert_dat(create(lists[i], NULL), DAT_INVALID_PARAMETER);
}

static DAT_LMR_HANDLE allocate(DAT_PZ_HANDLE pz, DAT_COUNT pages)
{
    DAT_PL_LMR_ALLOCATE_ARGS args = {.pz_handle = pz, .max_pages = pages};

    assert_dat(dat_pl_lmr_allocate(consumer.ia, &args), DAT_SUCCESS);
    return args.lmr_handle;
}

static DAT_RETURN fast_register(DAT_LMR_HANDLE lmr, DAT_PL_REGISTRATION *registration)
{
    DAT_PL_FAST_REGISTER_ARGS args = {lmr, scattered(DAT_PL_MODEL_ENTRIES), DAT_MEM_PRIV_ALL_FLAG,
                                      .cookie.as_64 = 41};
    DAT_RETURN status = dat_pl_post_fast_register(consumer.target, &args);

    if (registration)
        *registration = args.registration;
    return status;
}

static DAT_RETURN invalidate(DAT_LMR_HANDLE lmr)
{
    return dat_pl_post_invalidate(consumer.target, &(DAT_PL_INVALIDATE_ARGS){.lmr_handle = lmr});
}

static void each_fast_registration_has_a_context_that_dies_with_it(void **state)
{
    DAT_LMR_HANDLE lmr = allocate(consumer.pz, 3);
    DAT_PL_REGISTRATION first, second;

    (void)state;
    assert_dat(fast_register(lmr, &first), DAT_SUCCESS);

    DAT_DTO_COMPLETION_EVENT_DATA done = expect_dto(consumer.target_evd, DAT_DTO_SUCCESS);

    assert_int_equal(done.operation, DAT_DTO_LMR_FMR);
    assert_int_equal(done.user_cookie.as_64, 41);
    expect_scattered_write(&first);
    assert_dat(invalidate(lmr), DAT_SUCCESS);
    assert_dat(fast_register(lmr, &second), DAT_SUCCESS);
    assert_int_equal(expect_dto(consumer.target_evd, DAT_DTO_SUCCESS).operation,
                     DAT_DTO_LMR_INVALIDATE);
    expect_dto(consumer.target_evd, DAT_DTO_SUCCESS);
    expect_scattered_write(&second);
    read_from(first.rmr_context, first.registered_address, 1, DAT_DTO_ERR_REMOTE_ACCESS);
}

static void requests_around_a_fast_registration_keep_their_turn(void **state)
{
    DAT_LMR_HANDLE lmr = allocate(consumer.pz, 3);
    DAT_LMR_TRIPLET far = plain_segment(PLAIN_SIZE / 2, PLAIN_SIZE / 2);
    DAT_RMR_TRIPLET remote = {(uintptr_t)consumer.plain, PLAIN_SIZE / 2, consumer.plain_context};
    DAT_PL_REGISTRATION region;

    (void)state;
    assert_dat(dat_ep_post_rdma_read(consumer.target, 1, &far, (DAT_DTO_COOKIE){0}, &remote, 0),
               DAT_SUCCESS);
    assert_dat(fast_register(lmr, &region), DAT_SUCCESS);

    DAT_LMR_TRIPLET fresh = {region.registered_address, 8, region.lmr_context};

    remote.segment_length = 8;
    assert_dat(dat_ep_post_rdma_read(consumer.target, 1, &fresh, (DAT_DTO_COOKIE){0}, &remote, 0),
               DAT_SUCCESS);
    assert_dat(invalidate(lmr), DAT_SUCCESS);
    for (int i = 0; i < 4; i++)
        expect_dto(consumer.target_evd, DAT_DTO_SUCCESS);
    assert_memory_equal(pool + 5 * page + OFFSET, consumer.plain, 8);
}

static void unfit_requests_are_refused(void **state)
{
    DAT_LMR_HANDLE lmr = allocate(consumer.pz, 3);
    DAT_PZ_HANDLE other;

    (void)state;
    assert_dat(dat_pz_create(consumer.ia, &other), DAT_SUCCESS);
    assert_dat(fast_register(allocate(other, 3), NULL), DAT_PROTECTION_VIOLATION);
    assert_dat(fast_register(allocate(consumer.pz, 2), NULL), DAT_INVALID_PARAMETER);
    assert_dat(fast_register(consumer.plain_lmr, NULL), DAT_INVALID_PARAMETER);
    assert_dat(invalidate(consumer.plain_lmr), DAT_INVALID_PARAMETER);
    assert_dat(invalidate(lmr), DAT_INVALID_STATE);
    assert_dat(fast_register(lmr, NULL), DAT_SUCCESS);
    assert_dat(fast_register(lmr, NULL), DAT_INVALID_STATE);
    assert_dat(dat_lmr_free(lmr), DAT_SUCCESS);
}

static void a_flushed_fast_registration_has_no_effect(void **state)
{
    DAT_LMR_HANDLE lmr = allocate(consumer.pz, 3);

    (void)state;
    assert_dat(dat_ep_disconnect(consumer.target, DAT_CLOSE_ABRUPT_FLAG), DAT_SUCCESS);
    expect_event(consumer.target_evd, DAT_CONNECTION_EVENT_DISCONNECTED);
    assert_dat(fast_register(lmr, NULL), DAT_SUCCESS);
    expect_dto(consumer.target_evd, DAT_DTO_ERR_FLUSHED);
    assert_dat(invalidate(lmr), DAT_INVALID_STATE);
}

static void a_peer_can_invalidate_with_a_send(void **state)
{
    DAT_LMR_HANDLE lmr = allocate(consumer.pz, 3);
    const DAT_PROVIDER *provider = DAT_HANDLE_TO_PROVIDER(consumer.initiator);
    DAT_PL_REGISTRATION region;

    (void)state;
    assert_dat(fast_register(lmr, &region), DAT_SUCCESS);
    expect_dto(consumer.target_evd, DAT_DTO_SUCCESS);
    assert_dat(dat_ep_post_recv(consumer.target, 0, NULL, (DAT_DTO_COOKIE){0}, 0), DAT_SUCCESS);
    /* libdat2 does not export this call. */
    assert_dat(provider->ep_post_send_with_invalidate_func(
                   consumer.initiator, 0, NULL, (DAT_DTO_COOKIE){0}, DAT_COMPLETION_SUPPRESS_FLAG,
                   DAT_TRUE, region.rmr_context),
               DAT_SUCCESS);

    DAT_DTO_COMPLETION_EVENT_DATA done = expect_dto(consumer.target_evd, DAT_DTO_SUCCESS);

    assert_int_equal(done.operation, DAT_DTO_RECEIVE_WITH_INVALIDATE);
    assert_int_equal(done.rmr_context, region.rmr_context);
    assert_dat(invalidate(lmr), DAT_INVALID_STATE);
    read_from(region.rmr_context, region.registered_address, 1, DAT_DTO_ERR_REMOTE_ACCESS);
}

int main(int count, char **arguments)
{
    const struct CMUnitTest tests[] = {
        DAT_TEST(both_models_register_the_listed_bytes),
        DAT_TEST(bad_entries_are_refused),
        DAT_TEST(bad_page_lists_are_refused),
        DAT_TEST(each_fast_registration_has_a_context_that_dies_with_it),
        DAT_TEST(requests_around_a_fast_registration_keep_their_turn),
        DAT_TEST(unfit_requests_are_refused),
        DAT_TEST(a_flushed_fast_registration_has_no_effect),
        DAT_TEST(a_peer_can_invalidate_with_a_send),
    };

    (void)count;
    use_test_registry(arguments);
    return cmocka_run_group_tests(tests, map_pool, NULL);
}
