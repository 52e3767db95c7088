/* Each FI_REF_* mode is demanded by fi_getinfo, and an application that ignores it comes to grief.
 */
#include <string.h>
#include <sys/mman.h>

#include "tests/unit/ref/application.h"

static void demand(const char *variable, uint64_t mode, int mr_mode)
{
    struct fi_info *info;

    set_option(variable, "1");
    hints->mode &= ~mode;
    hints->domain_attr->mr_mode &= ~mr_mode;
    assert_int_equal(get_info(&info), -FI_ENODATA);
    hints->mode |= mode;
    hints->domain_attr->mr_mode |= mr_mode;
    connect_sides();
    assert_int_equal(client.info->mode, mode);
    assert_int_equal(client.info->domain_attr->mr_mode, mr_mode);
}

static void send_word(void *context)
{
    assert_int_equal(fi_send(client.ep, client.memory, 8, NULL, 0, context), 0);
    assert_int_equal(next_completion(&client).err, 0);
}

static void by_default_nothing_is_demanded(void **state)
{
    struct fi_context context = {0};
    struct iovec parts[] = {{server.memory, 4}, {server.memory + 4, 4}};

    (void)state;
    connect_sides();
    assert_int_equal(client.info->mode, 0);
    assert_int_equal(client.info->domain_attr->mr_mode, 0);
    assert_int_equal(fi_recvv(server.ep, parts, NULL, 2, 0, &context), 0);
    assert_null(context.internal[0]);
    memset(parts, 0, sizeof(parts));
    send_word(NULL);
    assert_int_equal(next_completion(&server).err, 0);
    assert_int_equal(fi_mr_key(add_region(&server, server.memory, SIZE, ALL_ACCESS)), 100);
    assert_int_equal(write_delivered(0, 100), 0);
}

static void write_data_waits_for_a_receive_and_takes_it(void **state)
{
    struct fi_cq_data_entry none;

    demand("FI_REF_RX_CQ_DATA", FI_RX_CQ_DATA, 0);
    add_region(&server, server.memory, SIZE, ALL_ACCESS);
    memset(client.memory, 'w', 8);
    assert_int_equal(fi_inject_writedata(client.ep, client.memory, 8, 42, 0, 0, 100), 0);
    while (server.memory[7] != 'w')
        drive();
    drive();
    assert_int_equal(fi_cq_read(server.cq, &none, 1), -FI_EAGAIN);
    assert_int_equal(fi_recv(server.ep, NULL, 0, NULL, 0, state), 0);

    struct fi_cq_err_entry entry = next_completion(&server);

    assert_ptr_equal(entry.op_context, state);
    assert_int_equal(entry.flags, FI_RMA | FI_REMOTE_WRITE | FI_REMOTE_CQ_DATA);
    assert_int_equal(entry.data, 42);
    assert_int_equal(entry.len, 8);
}

static void check_context(size_t words)
{
    struct fi_context2 context = {0}, own;

    assert_int_equal(fi_recv(server.ep, server.memory, 8, NULL, 0, NULL), -FI_EINVAL);
    assert_int_equal(fi_recv(server.ep, server.memory, 8, NULL, 0, &context), 0);
    for (size_t i = 0; i < 8; i++)
        assert_int_equal(context.internal[i] != NULL, i < words);
    send_word(&own);
    assert_int_equal(next_completion(&server).err, 0);

    assert_int_equal(fi_recv(server.ep, server.memory, 8, NULL, 0, &context), 0);
    context.internal[words - 1] = NULL;
    send_word(&own);
    assert_int_equal(next_completion(&server).err, FI_EINVAL);
}

static void a_context_is_the_providers_until_completion(void **state)
{
    (void)state;
    demand("FI_REF_CONTEXT", FI_CONTEXT, 0);
    check_context(4);
}

static void so_is_a_double_context(void **state)
{
    (void)state;
    demand("FI_REF_CONTEXT2", FI_CONTEXT2, 0);
    check_context(8);
}

static void a_prefix_is_required_overwritten_and_not_sent(void **state)
{
    (void)state;
    demand("FI_REF_MSG_PREFIX", FI_MSG_PREFIX, 0);

    size_t prefix = client.info->ep_attr->msg_prefix_size;

    assert_true(prefix > 0 && prefix % 8 == 0);
    memset(client.memory, 'm', SIZE);
    assert_int_equal(fi_send(client.ep, client.memory, prefix - 1, NULL, 0, NULL), -FI_EINVAL);
    assert_int_equal(fi_recv(server.ep, server.memory, SIZE, NULL, 0, NULL), 0);
    assert_int_equal(fi_send(client.ep, client.memory, prefix + 3, NULL, 0, NULL), 0);
    assert_int_equal(next_completion(&server).len, prefix + 3);
    assert_string_equal((char *)server.memory + prefix, "mmm");
    assert_null(memchr(client.memory, 'm', prefix));
    assert_null(memchr(server.memory, 0, prefix));
}

static void a_vector_must_stay_until_completion(void **state)
{
    struct iovec parts[] = {{server.memory, 4}, {server.memory + 4, 4}};

    (void)state;
    demand("FI_REF_ASYNC_IOV", FI_ASYNC_IOV, 0);
    assert_int_equal(fi_recvv(server.ep, parts, NULL, 2, 0, NULL), 0);
    send_word(NULL);
    assert_int_equal(next_completion(&server).err, 0);

    assert_int_equal(fi_recvv(server.ep, parts, NULL, 2, 0, NULL), 0);
    parts[1].iov_len = 0;
    send_word(NULL);
    assert_int_equal(next_completion(&server).err, FI_EINVAL);
}

static void a_local_buffer_needs_a_live_descriptor_that_covers_it(void **state)
{
    (void)state;
    demand("FI_REF_MR_LOCAL", 0, FI_MR_LOCAL);

    void *source = fi_mr_desc(add_region(&client, client.memory, 8, FI_SEND));
    void *sink = fi_mr_desc(add_region(&server, server.memory, 8, FI_RECV));

    assert_int_equal(fi_send(client.ep, client.memory, 8, NULL, 0, NULL), -FI_EINVAL);
    assert_int_equal(fi_send(client.ep, client.memory, 8, &client, 0, NULL), -FI_EINVAL);
    assert_int_equal(fi_send(client.ep, client.memory + 1, 8, source, 0, NULL), -FI_EFAULT);
    assert_int_equal(fi_recv(client.ep, client.memory, 8, source, 0, NULL), -FI_EFAULT);
    assert_int_equal(fi_recv(server.ep, server.memory, 8, sink, 0, NULL), 0);
    assert_int_equal(fi_send(client.ep, client.memory, 8, source, 0, NULL), 0);
    assert_int_equal(next_completion(&server).err, 0);

    assert_int_equal(fi_recv(server.ep, server.memory, 8, sink, 0, NULL), 0);
    assert_int_equal(fi_close(&server.regions[0]->fid), 0);
    assert_int_equal(fi_close(&server.regions[0]->fid), -FI_EINVAL);
    server.regions[0] = NULL;
    assert_int_equal(fi_recv(server.ep, server.memory, 8, sink, 0, NULL), -FI_EINVAL);
    assert_int_equal(fi_inject(client.ep, "too late", 8, 0), 0);
    assert_int_equal(next_completion(&server).err, FI_EFAULT);
    assert_int_equal(server.memory[0], 0);
}

static void a_region_works_once_it_is_bound_and_enabled(void **state)
{
    (void)state;
    demand("FI_REF_MR_ENDPOINT", 0, FI_MR_ENDPOINT);

    struct fid_mr *enabled = add_region(&server, server.memory, 8, ALL_ACCESS);
    struct fid_mr *only_bound = add_region(&server, server.memory + 8, 8, ALL_ACCESS);

    assert_int_equal(fi_mr_enable(enabled), -FI_EOPBADSTATE);
    assert_int_equal(fi_mr_bind(enabled, &server.ep->fid, 0), 0);
    assert_int_equal(fi_mr_bind(only_bound, &server.ep->fid, 0), 0);
    assert_int_equal(fi_mr_enable(enabled), 0);
    assert_int_equal(fi_close(fi_version() < FI_VERSION(2, 2) ? &enabled->fid : &server.ep->fid),
                     -FI_EBUSY);
    assert_int_equal(write_delivered(0, fi_mr_key(enabled)), 0);
    assert_int_equal(write_delivered(0, fi_mr_key(only_bound)), FI_EACCES);
    assert_string_equal((char *)server.memory, "wwwwwwww");
}

static void a_region_is_closed_to_other_endpoints(void **state)
{
    struct fid_ep *other;

    (void)state;
    demand("FI_REF_MR_ENDPOINT", 0, FI_MR_ENDPOINT);
    assert_int_equal(fi_endpoint(server.domain, server.info, &other, NULL), 0);
    assert_int_equal(fi_mr_bind(add_region(&server, server.memory, 8, ALL_ACCESS), &other->fid, 0),
                     0);
    assert_int_equal(fi_mr_enable(server.regions[0]), 0);
    assert_int_equal(write_delivered(0, 100), FI_EACCES);
    assert_int_equal(fi_close(&server.ep->fid), 0);
    server.ep = other;
}

static void the_requested_key_is_ignored(void **state)
{
    (void)state;
    demand("FI_REF_MR_PROV_KEY", 0, FI_MR_PROV_KEY);

    uint64_t key = fi_mr_key(add_region(&server, server.memory, SIZE, ALL_ACCESS));

    assert_int_equal(write_delivered(0, key), 0);
    assert_int_equal(write_delivered(0, 100), FI_EACCES);
}

static void an_offset_is_no_address(void **state)
{
    (void)state;
    demand("FI_REF_MR_VIRT_ADDR", 0, FI_MR_VIRT_ADDR);
    add_region(&server, server.memory, SIZE, ALL_ACCESS);
    assert_int_equal(write_delivered((uintptr_t)server.memory + 8, 100), 0);
    assert_int_equal(write_delivered(0, 100), FI_EACCES);
    assert_int_equal(server.memory[0], 0);
    assert_int_equal(server.memory[8], 'w');
}

static void a_raw_key_must_be_mapped(void **state)
{
    uint8_t raw[64];
    uint64_t base, key;
    size_t size = sizeof(key);

    (void)state;
    demand("FI_REF_MR_RAW", 0, FI_MR_RAW);

    struct fid_mr *region = add_region(&server, server.memory, SIZE, ALL_ACCESS);

    assert_int_equal(fi_mr_key(region), FI_KEY_NOTAVAIL);
    assert_int_equal(fi_mr_raw_attr(region, &base, raw, &size, 0), -FI_ETOOSMALL);
    assert_int_equal(size, server.info->domain_attr->mr_key_size);
    assert_int_equal(fi_mr_raw_attr(region, &base, raw, &size, 0), 0);
    memcpy(&key, raw, sizeof(key));
    assert_int_equal(fi_inject_write(client.ep, raw, 1, 0, base, key), -FI_EINVAL);
    assert_int_equal(fi_mr_map_raw(client.domain, base, raw, size, &key, 0), 0);
    assert_int_equal(write_delivered(base, key), 0);
    assert_int_equal(fi_mr_unmap_key(client.domain, key), 0);
    assert_int_equal(fi_mr_unmap_key(client.domain, key), -FI_EINVAL);
}

static void *reserve_addresses(void)
{
    void *addresses = mmap(NULL, SIZE, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

    assert_ptr_not_equal(addresses, MAP_FAILED);
    return addresses;
}

static void by_default_memory_may_come_after_its_registration(void **state)
{
    char *memory = reserve_addresses();

    (void)state;
    connect_sides();
    add_region(&server, memory, SIZE, ALL_ACCESS);
    assert_int_equal(mprotect(memory, SIZE, PROT_READ | PROT_WRITE), 0);
    assert_int_equal(write_delivered(0, 100), 0);
    assert_string_equal(memory, "wwwwwwww");
    munmap(memory, SIZE);
}

static void only_allocated_memory_can_be_registered(void **state)
{
    struct fid_mr *region;

    (void)state;
    demand("FI_REF_MR_ALLOCATED", 0, FI_MR_ALLOCATED);

    void *memory = reserve_addresses();

    munmap(memory, SIZE);
    assert_int_equal(fi_mr_reg(server.domain, memory, SIZE, ALL_ACCESS, 0, 1, 0, &region, NULL),
                     -FI_EFAULT);
    add_region(&server, server.memory, SIZE, ALL_ACCESS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        OFI_TEST(by_default_nothing_is_demanded),
        OFI_TEST(write_data_waits_for_a_receive_and_takes_it),
        OFI_TEST(a_context_is_the_providers_until_completion),
        OFI_TEST(so_is_a_double_context),
        OFI_TEST(a_prefix_is_required_overwritten_and_not_sent),
        OFI_TEST(a_vector_must_stay_until_completion),
        OFI_TEST(a_local_buffer_needs_a_live_descriptor_that_covers_it),
        OFI_TEST(a_region_works_once_it_is_bound_and_enabled),
        OFI_TEST(a_region_is_closed_to_other_endpoints),
        OFI_TEST(the_requested_key_is_ignored),
        OFI_TEST(an_offset_is_no_address),
        OFI_TEST(a_raw_key_must_be_mapped),
        OFI_TEST(by_default_memory_may_come_after_its_registration),
        OFI_TEST(only_allocated_memory_can_be_registered),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
