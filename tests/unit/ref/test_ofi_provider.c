/* What an application can do with the OFI face that no case does. */
#include <arpa/inet.h>
#include <poll.h>
#include <pthread.h>
#include <rdma/fi_tagged.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "tests/unit/ref/application.h"

static void the_address_is_loopback_unless_one_is_given(void **state)
{
    struct fi_info *info;

    (void)state;
    assert_int_equal(get_info(&info), 0);
    assert_string_equal(inet_ntoa(((struct sockaddr_in *)info->src_addr)->sin_addr), "127.0.0.1");
    fi_freeinfo(info);

    set_option("FI_REF_ADDR", "127.0.0.2");
    assert_int_equal(
        fi_getinfo(fi_version(), "fi_sockaddr_in://127.0.0.3:7", NULL, 0, hints, &info), 0);
    assert_string_equal(inet_ntoa(((struct sockaddr_in *)info->src_addr)->sin_addr), "127.0.0.2");
    assert_string_equal(inet_ntoa(((struct sockaddr_in *)info->dest_addr)->sin_addr), "127.0.0.3");
    assert_int_equal(ntohs(((struct sockaddr_in *)info->dest_addr)->sin_port), 7);
    fi_freeinfo(info);
}

static void a_bad_option_hides_the_provider(void **state)
{
    struct fi_info *info;

    (void)state;
    set_option("FI_REF_CRC", "perhaps");
    assert_int_equal(get_info(&info), -FI_ENODATA);
}

static void only_the_capabilities_asked_for_are_enabled(void **state)
{
    (void)state;
    hints->caps = FI_RMA | FI_WRITE;
    connect_sides();
    add_region(&server, server.memory, SIZE, ALL_ACCESS);
    assert_int_equal(fi_inject(client.ep, "a", 1, 0), -FI_EOPNOTSUPP);
    assert_int_equal(fi_tinject(client.ep, "a", 1, 0, 0), -FI_ENOSYS);
    assert_int_equal(write_delivered(0, 100), FI_EACCES);
}

static void a_rejection_carries_its_data_cut_to_size(void **state)
{
    static const char data[1000] = "no";
    struct fi_eq_cm_entry request;
    struct fi_eq_err_entry error = {0};
    uint32_t type;
    size_t most;

    (void)state;
    open_sides();
    start_connecting(data, sizeof(data));
    assert_int_equal(next_event(&server, &type, &request, 1), -FI_ETOOSMALL);
    assert_int_equal(next_event(&server, &type, &request, sizeof(request)), sizeof(request));
    assert_int_equal(fi_reject(listener, request.info->handle, data, sizeof(data)), 0);
    assert_int_equal(fi_reject(listener, request.info->handle, NULL, 0), -FI_EINVAL);
    fi_freeinfo(request.info);

    assert_int_equal(next_event(&client, &type, &request, sizeof(request)), -FI_EAVAIL);
    assert_int_equal(fi_eq_readerr(client.eq, &error, 0), sizeof(error));
    assert_int_equal(fi_getopt(&client.ep->fid, FI_OPT_ENDPOINT, FI_OPT_CM_DATA_SIZE, &most,
                               &(size_t){sizeof(most)}),
                     0);
    assert_int_equal(error.err, FI_ECONNREFUSED);
    assert_int_equal(error.err_data_size, most);
    assert_string_equal(error.err_data, "no");
    assert_non_null(strstr(fi_eq_strerror(client.eq, error.prov_errno, NULL, NULL, 0), "rejected"));
}

static void an_endpoint_connects_from_a_passive_endpoints_address(void **state)
{
    struct sockaddr_in reserved, seen;
    struct fid_pep *reserver;
    size_t size = sizeof(seen);

    (void)state;
    open_sides();
    assert_int_equal(fi_passive_ep(client.fabric, client.info, &reserver, NULL), 0);
    assert_int_equal(fi_setname(&reserver->fid, client.info->src_addr, size), 0);
    assert_int_equal(fi_getname(&reserver->fid, &reserved, &size), 0);
    client.info->handle = &reserver->fid;
    open_endpoint(&client, client.info);
    assert_int_equal(fi_close(&reserver->fid), 0);
    start_connecting(NULL, 0);
    finish_connecting();
    assert_int_equal(fi_getpeer(server.ep, &seen, &size), 0);
    assert_int_equal(seen.sin_port, reserved.sin_port);
}

static void a_long_message_fills_its_receive_and_is_measured(void **state)
{
    static uint8_t message[300 * 1000];

    (void)state;
    connect_sides();
    memset(message, 'm', sizeof(message));
    assert_int_equal(fi_recv(server.ep, server.memory, 3, NULL, 0, NULL), 0);
    assert_int_equal(fi_send(client.ep, message, sizeof(message), NULL, 0, NULL), 0);

    struct fi_cq_err_entry entry = next_completion(&server);

    assert_int_equal(entry.err, FI_ETRUNC);
    assert_int_equal(entry.len, 3);
    assert_int_equal(entry.olen, sizeof(message) - 3);
    assert_string_equal((char *)server.memory, "mmm");
}

static void without_resource_management_a_send_needs_a_receive(void **state)
{
    (void)state;
    hints->domain_attr->resource_mgmt = FI_RM_DISABLED;
    hints->tx_attr->op_flags = FI_TRANSMIT_COMPLETE;
    connect_sides();
    assert_int_equal(fi_send(client.ep, "a", 1, NULL, 0, NULL), 0);
    assert_int_equal(next_completion(&client).err, FI_ENORX);
}

static void a_waiting_message_neither_hides_a_shutdown_nor_is_lost_by_it(void **state)
{
    struct fi_eq_cm_entry entry;
    uint32_t type;

    (void)state;
    connect_sides();
    assert_int_equal(fi_inject(client.ep, "a", 1, 0), 0);
    assert_int_equal(fi_shutdown(client.ep, 0), 0);
    assert_int_equal(next_event(&server, &type, &entry, sizeof(entry)), sizeof(entry));
    assert_int_equal(type, FI_SHUTDOWN);
    for (int i = 0; i < 2; i++)
        assert_int_equal(fi_recv(server.ep, server.memory, SIZE, NULL, 0, NULL), 0);
    assert_int_equal(next_completion(&server).len, 1);
    assert_int_equal(next_completion(&server).err, FI_ECANCELED);
    assert_int_equal(fi_eq_read(server.eq, &type, &entry, sizeof(entry), 0), -FI_EAGAIN);
}

static void a_full_queue_has_room_again_after_a_cancel(void **state)
{
    open_sides();
    client.info->rx_attr->size = 2;
    open_endpoint(&client, client.info);
    assert_int_equal(fi_recv(client.ep, NULL, 0, NULL, 0, NULL), -FI_EOPBADSTATE);
    assert_int_equal(fi_enable(client.ep), 0);
    assert_int_equal(fi_recv(client.ep, NULL, 0, NULL, 0, NULL), 0);
    assert_int_equal(fi_recv(client.ep, NULL, 0, NULL, 0, state), 0);
    assert_int_equal(fi_recv(client.ep, NULL, 0, NULL, 0, NULL), -FI_EAGAIN);
    assert_int_equal(fi_cancel(&client.ep->fid, state), 0);

    struct fi_cq_err_entry entry = next_completion(&client);

    assert_int_equal(entry.err, FI_ECANCELED);
    assert_ptr_equal(entry.op_context, state);
    assert_int_equal(fi_recv(client.ep, NULL, 0, NULL, 0, NULL), 0);
}

static void an_alias_has_its_own_flags(void **state)
{
    struct fid_ep *alias = NULL;
    struct fi_cq_data_entry none;

    (void)state;
    connect_sides();
    assert_int_equal(fi_ep_alias(client.ep, &alias, FI_TRANSMIT | FI_DELIVERY_COMPLETE), 0);
    assert_int_equal(fi_send(client.ep, "a", 1, NULL, 0, client.ep), 0);
    assert_int_equal(fi_send(alias, "b", 1, NULL, 0, alias), 0);
    assert_ptr_equal(next_completion(&client).op_context, client.ep);
    assert_int_equal(fi_cq_read(client.cq, &none, 1), -FI_EAGAIN);
    for (int i = 0; i < 2; i++)
        assert_int_equal(fi_recv(server.ep, server.memory + i, 1, NULL, 0, NULL), 0);
    assert_ptr_equal(next_completion(&client).op_context, alias);
    assert_string_equal((char *)server.memory, "ab");
    assert_int_equal(fi_close(&client.ep->fid), -FI_EBUSY);
    assert_int_equal(fi_close(&alias->fid), 0);
}

static void the_wait_descriptor_wakes_its_owner(void **state)
{
    struct pollfd watched = {.events = POLLIN};

    (void)state;
    connect_sides();

    struct fid *cq = &server.cq->fid;

    assert_int_equal(fi_control(cq, FI_GETWAIT, &watched.fd), 0);
    assert_int_equal(fi_recv(server.ep, server.memory, SIZE, NULL, 0, NULL), 0);
    assert_int_equal(fi_trywait(server.fabric, &cq, 1), 0);
    assert_int_equal(poll(&watched, 1, 0), 0);
    assert_int_equal(fi_inject(client.ep, "a", 1, 0), 0);
    assert_int_equal(poll(&watched, 1, PATIENCE_MILLISECONDS), 1);
    assert_int_equal(fi_trywait(server.fabric, &cq, 1), -FI_EAGAIN);
    assert_int_equal(next_completion(&server).len, 1);
    assert_int_equal(poll(&watched, 1, 0), 0);
}

static void *read_blocking(void *cq)
{
    struct fi_cq_data_entry entry;

    return (void *)fi_cq_sread(cq, &entry, 1, NULL, -1);
}

static ssize_t join(pthread_t thread)
{
    void *result;

    assert_int_equal(pthread_join(thread, &result), 0);
    return (ssize_t)result;
}

static void each_blocked_thread_gets_a_completion_or_a_signal(void **state)
{
    pthread_t threads[4];

    (void)state;
    hints->domain_attr->data_progress = FI_PROGRESS_AUTO;
    connect_sides();
    for (int i = 0; i < 4; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, read_blocking, server.cq), 0);
    for (int i = 0; i < 4; i++) {
        assert_int_equal(fi_inject(client.ep, "a", 1, 0), 0);
        assert_int_equal(fi_recv(server.ep, server.memory, SIZE, NULL, 0, NULL), 0);
    }
    for (int i = 0; i < 4; i++)
        assert_int_equal(join(threads[i]), 1);
    assert_int_equal(pthread_create(threads, NULL, read_blocking, server.cq), 0);
    assert_int_equal(fi_cq_signal(server.cq), 0);
    assert_int_equal(join(threads[0]), -FI_EAGAIN);
}

static void with_automatic_progress_an_idle_target_answers(void **state)
{
    (void)state;
    set_option("FI_REF_AUTO_PROGRESS", "1");
    connect_sides();
    assert_int_equal(server.info->domain_attr->data_progress, FI_PROGRESS_AUTO);
    server.memory[0] = 'r';
    add_region(&server, server.memory, SIZE, ALL_ACCESS);
    assert_int_equal(fi_read(client.ep, client.memory, 1, NULL, 0, 0, 100, NULL), 0);
    assert_int_equal((ssize_t)read_blocking(client.cq), 1);
    assert_int_equal(client.memory[0], 'r');
}

static void a_counter_counts_injects_and_errors(void **state)
{
    struct fid_cntr *counter;

    (void)state;
    hints->domain_attr->data_progress = FI_PROGRESS_AUTO;
    open_sides();
    open_endpoint(&client, client.info);
    assert_int_equal(fi_cntr_open(client.domain, &(struct fi_cntr_attr){.wait_obj = FI_WAIT_UNSPEC},
                                  &counter, NULL),
                     0);
    assert_int_equal(fi_ep_bind(client.ep, &counter->fid, FI_WRITE | FI_READ), 0);
    start_connecting(NULL, 0);
    finish_connecting();
    add_region(&server, server.memory, SIZE, ALL_ACCESS);
    assert_int_equal(fi_inject_write(client.ep, "a", 1, 0, 0, 100), 0);
    assert_int_equal(fi_cntr_wait(counter, 1, -1), 0);
    assert_int_equal(fi_cntr_wait(counter, 2, 1), -FI_ETIMEDOUT);
    assert_int_equal(fi_read(client.ep, client.memory, 1, NULL, 0, SIZE, 100, NULL), 0);
    assert_int_equal(next_completion(&client).err, FI_EACCES);
    assert_int_equal(fi_cntr_readerr(counter), 1);
    assert_int_equal(fi_close(&counter->fid), -FI_EBUSY);
    assert_int_equal(fi_close(&client.ep->fid), 0);
    client.ep = NULL;
    assert_int_equal(fi_close(&counter->fid), 0);
}

/* No test can cut the power, so this one watches what the provider asks of the kernel. */
static int syncs;

__attribute__((visibility("default"))) int msync(void *address, size_t length, int flags)
{
    syncs += flags == MS_SYNC && memmem(address, length, "durable", 7);
    return syscall(SYS_msync, address, length, flags);
}

static void a_commit_is_synced_before_either_side_hears_of_it(void **state)
{
    FILE *file = tmpfile();

    (void)state;
    assert_int_equal(ftruncate(fileno(file), SIZE), 0);

    void *memory = mmap(NULL, SIZE, PROT_READ | PROT_WRITE, MAP_SHARED, fileno(file), 0);

    hints->caps = FI_RMA | FI_RMA_PMEM;
    hints->tx_attr->op_flags = FI_COMMIT_COMPLETE;
    connect_sides();
    assert_int_equal(fi_mr_reg(server.domain, memory, SIZE, FI_REMOTE_WRITE, 0, 1, FI_RMA_PMEM,
                               server.regions, NULL),
                     0);
    assert_int_equal(fi_write(client.ep, "durable", 7, NULL, 0, 0, 1, NULL), 0);
    assert_int_equal(next_completion(&client).err, 0);
    assert_int_equal(syncs, 1);
    assert_int_equal(fi_writedata(client.ep, "durable", 7, NULL, 5, 0, 0, 1, NULL), 0);
    assert_int_equal(next_completion(&server).data, 5);
    assert_int_equal(syncs, 2);
    munmap(memory, SIZE);
    fclose(file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        OFI_TEST(the_address_is_loopback_unless_one_is_given),
        OFI_TEST(a_bad_option_hides_the_provider),
        OFI_TEST(only_the_capabilities_asked_for_are_enabled),
        OFI_TEST(a_rejection_carries_its_data_cut_to_size),
        OFI_TEST(an_endpoint_connects_from_a_passive_endpoints_address),
        OFI_TEST(a_long_message_fills_its_receive_and_is_measured),
        OFI_TEST(without_resource_management_a_send_needs_a_receive),
        OFI_TEST(a_waiting_message_neither_hides_a_shutdown_nor_is_lost_by_it),
        OFI_TEST(a_full_queue_has_room_again_after_a_cancel),
        OFI_TEST(an_alias_has_its_own_flags),
        OFI_TEST(the_wait_descriptor_wakes_its_owner),
        OFI_TEST(each_blocked_thread_gets_a_completion_or_a_signal),
        OFI_TEST(with_automatic_progress_an_idle_target_answers),
        OFI_TEST(a_counter_counts_injects_and_errors),
        OFI_TEST(a_commit_is_synced_before_either_side_hears_of_it),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
