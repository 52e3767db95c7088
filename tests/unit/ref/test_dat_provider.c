/* What the reference promises beyond DAT's text, so that no scenario may demand it. */
#include <dirent.h>
#include <pthread.h>
#include <sched.h>
#include <stdlib.h>

#include "tests/unit/ref/consumer.h"

static const DAT_EVENT software_event = {.event_number = DAT_SOFTWARE_EVENT};

static DAT_RETURN try_open(char *name, DAT_IA_HANDLE *ia)
{
    return dat_ia_openv(name, 8, &(DAT_EVD_HANDLE){DAT_HANDLE_NULL}, ia, 2, 0, DAT_TRUE);
}

static void a_bad_setting_fails_the_open(void **state)
{
    DAT_IA_HANDLE ia;

    (void)state;
    assert_dat(try_open("ref-bad", &ia), DAT_INVALID_PARAMETER);
    setenv("DAT_REF_ADDR", "localhost", 1);
    assert_dat(try_open("ref", &ia), DAT_INVALID_PARAMETER);
    unsetenv("DAT_REF_ADDR");
}

static void the_environment_sets_the_address(void **state)
{
    DAT_IA_HANDLE ia;
    DAT_IA_ATTR attr;

    (void)state;
    setenv("DAT_REF_ADDR", "127.0.0.9", 1);
    assert_dat(try_open("ref", &ia), DAT_SUCCESS);
    unsetenv("DAT_REF_ADDR");
    assert_dat(dat_ia_query(ia, NULL, DAT_IA_FIELD_ALL, &attr, 0, NULL), DAT_SUCCESS);
    assert_int_equal(ntohl(((struct sockaddr_in *)attr.ia_address_ptr)->sin_addr.s_addr),
                     0x7f000009);
    assert_dat(dat_ia_close(ia, DAT_CLOSE_GRACEFUL_FLAG), DAT_SUCCESS);
}

static int count_descriptors(void)
{
    DIR *folder = opendir("/proc/self/fd");
    int count = 0;

    while (folder && readdir(folder))
        count++;
    if (folder)
        closedir(folder);
    return count;
}

static void closing_an_ia_closes_its_descriptors(void **state)
{
    int before = count_descriptors();

    consumer_open(state);
    assert_true(count_descriptors() > before);
    consumer_close(state);
    assert_int_equal(count_descriptors(), before);
}

static void the_passive_side_can_send_first(void **state)
{
    (void)state;
    assert_dat(dat_ep_post_recv(consumer.initiator, 0, NULL, (DAT_DTO_COOKIE){0}, 0), DAT_SUCCESS);
    assert_dat(dat_ep_post_send(consumer.target, 0, NULL, (DAT_DTO_COOKIE){0}, 0), DAT_SUCCESS);
    expect_dto(consumer.initiator_evd, DAT_DTO_SUCCESS);
}

static void stale_handles_are_refused(void **state)
{
    DAT_PZ_HANDLE pz;

    (void)state;
    assert_dat(dat_lmr_free(consumer.plain_lmr), DAT_SUCCESS);
    for (int i = 0; i < 1000; i++) {
        assert_dat(dat_pz_create(consumer.ia, &pz), DAT_SUCCESS);
        assert_ptr_not_equal(pz, consumer.plain_lmr);
        assert_dat(dat_pz_free(pz), DAT_SUCCESS);
    }
    assert_dat(dat_lmr_free(consumer.plain_lmr), DAT_INVALID_HANDLE);
    assert_dat(dat_lmr_free(consumer.pz), DAT_INVALID_HANDLE);
    assert_dat(dat_ia_close(consumer.ia, DAT_CLOSE_ABRUPT_FLAG), DAT_SUCCESS);
    consumer.ia = NULL;
    assert_dat(dat_ep_free(consumer.target), DAT_INVALID_HANDLE);
    assert_dat(dat_evd_dequeue(consumer.target_evd, &(DAT_EVENT){0}), DAT_INVALID_HANDLE);
    assert_dat(dat_get_consumer_context(consumer.pz, &(DAT_CONTEXT){0}), DAT_INVALID_HANDLE);
}

static void a_receive_in_a_freed_lmr_fails_and_touches_nothing(void **state)
{
    static uint8_t buffer[8];
    DAT_LMR_TRIPLET from = plain_segment(0, 8), to = {(uintptr_t)buffer, 8, 0};
    DAT_LMR_HANDLE lmr;

    (void)state;
    assert_dat(dat_lmr_create(consumer.ia, DAT_MEM_TYPE_VIRTUAL,
                              (DAT_REGION_DESCRIPTION){.for_va = buffer}, 8, consumer.pz,
                              DAT_MEM_PRIV_LOCAL_WRITE_FLAG, DAT_VA_TYPE_VA, &lmr, &to.lmr_context,
                              NULL, NULL, NULL),
               DAT_SUCCESS);
    assert_dat(dat_ep_post_recv(consumer.target, 1, &to, (DAT_DTO_COOKIE){0}, 0), DAT_SUCCESS);
    assert_dat(dat_lmr_free(lmr), DAT_SUCCESS);
    assert_dat(dat_ep_post_send(consumer.initiator, 1, &from, (DAT_DTO_COOKIE){0}, 0), DAT_SUCCESS);
    expect_dto(consumer.target_evd, DAT_DTO_ERR_LOCAL_PROTECTION);
    expect_event(consumer.target_evd, DAT_CONNECTION_EVENT_BROKEN);
    assert_all_bytes(buffer, sizeof(buffer), 0);
}

static void *wait_for_ever(void *evd)
{
    DAT_RETURN status =
        dat_evd_wait(evd, DAT_TIMEOUT_INFINITE, 1, &(DAT_EVENT){0}, &(DAT_COUNT){0});

    return (void *)(uintptr_t)status;
}

static void closing_the_ia_aborts_a_wait(void **state)
{
    DAT_EVD_HANDLE evd = create_evd(1, DAT_HANDLE_NULL);
    pthread_t waiter;
    void *status;

    (void)state;
    assert_int_equal(pthread_create(&waiter, NULL, wait_for_ever, evd), 0);
    while (DAT_GET_TYPE(dat_evd_dequeue(evd, &(DAT_EVENT){0})) == DAT_QUEUE_EMPTY)
        sched_yield();
    assert_dat(dat_ia_close(consumer.ia, DAT_CLOSE_ABRUPT_FLAG), DAT_SUCCESS);
    consumer.ia = NULL;
    pthread_join(waiter, &status);
    assert_dat((uintptr_t)status, DAT_ABORT);
}

static void dequeue_as_agent(DAT_PVOID dequeued, DAT_EVD_HANDLE evd)
{
    *(int *)dequeued += dat_evd_dequeue(evd, &(DAT_EVENT){0}) == DAT_SUCCESS;
}

static void a_proxy_agent_is_called_once_and_may_call_dat(void **state)
{
    int dequeued = 0;
    DAT_CNO_HANDLE cno;

    (void)state;
    assert_dat(
        dat_cno_create(consumer.ia, (DAT_OS_WAIT_PROXY_AGENT){&dequeued, dequeue_as_agent}, &cno),
        DAT_SUCCESS);

    DAT_EVD_HANDLE evd = create_evd(4, cno);

    assert_dat(dat_evd_post_se(evd, &software_event), DAT_SUCCESS);
    assert_dat(dat_evd_post_se(evd, &software_event), DAT_SUCCESS);
    assert_int_equal(dequeued, 1);
}

static void an_overflow_names_the_evd(void **state)
{
    DAT_EVD_HANDLE async;

    (void)state;
    assert_dat(dat_ia_query(consumer.ia, &async, 0, NULL, 0, NULL), DAT_SUCCESS);
    assert_dat(dat_evd_resize(consumer.target_evd, 1), DAT_SUCCESS);
    assert_dat(dat_evd_post_se(consumer.target_evd, &software_event), DAT_SUCCESS);
    assert_dat(dat_ep_disconnect(consumer.target, DAT_CLOSE_ABRUPT_FLAG), DAT_SUCCESS);
    assert_ptr_equal(expect_event(async, DAT_ASYNC_ERROR_EVD_OVERFLOW)
                         .event_data.asynch_error_event_data.dat_handle,
                     consumer.target_evd);
    expect_event(consumer.target_evd, DAT_SOFTWARE_EVENT);
}

int main(int count, char **arguments)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_setting_fails_the_open),
        cmocka_unit_test(the_environment_sets_the_address),
        cmocka_unit_test(closing_an_ia_closes_its_descriptors),
        DAT_TEST(the_passive_side_can_send_first),
        {"so it can with MPA revision 1", the_passive_side_can_send_first, consumer_open,
         consumer_close, "ref-one"},
        DAT_TEST(stale_handles_are_refused),
        DAT_TEST(a_receive_in_a_freed_lmr_fails_and_touches_nothing),
        DAT_TEST(closing_the_ia_aborts_a_wait),
        DAT_TEST(a_proxy_agent_is_called_once_and_may_call_dat),
        DAT_TEST(an_overflow_names_the_evd),
    };

    (void)count;
    use_test_registry(arguments);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
