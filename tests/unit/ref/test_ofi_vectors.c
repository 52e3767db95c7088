/* What the cases leave out of address vectors. The addresses that are made up are never called. */
#include "tests/unit/ref/nodes.h"

static void reopen_vector(struct node *node, struct fi_av_attr attr)
{
    open_domain(node);
    assert_int_equal(fi_close(&node->av->fid), 0);
    assert_int_equal(fi_av_open(node->domain, &attr, &node->av, NULL), 0);
}

static void expect_address(fi_addr_t value, const char *expected)
{
    struct sockaddr_in6 address;
    char text[64];

    assert_int_equal(fi_av_lookup(alice->av, value, &address, &(size_t){sizeof(address)}), 0);
    assert_string_equal(fi_av_straddr(alice->av, &address, text, &(size_t){sizeof(text)}),
                        expected);
}

static void a_symmetric_insertion_counts_ports_and_then_hosts(void **state)
{
    (void)state;
    open_domain(alice);
    assert_int_equal(fi_av_insertsym(alice->av, "127.0.0.255", 2, "5000", 2, NULL, 0, NULL), 4);
    expect_address(1, "fi_sockaddr_in://127.0.0.255:5001");
    expect_address(2, "fi_sockaddr_in://127.0.1.0:5000");
    assert_int_equal(fi_av_insertsym(alice->av, "127.0.0.1", 1, "65535", 2, NULL, 0, NULL), 1);
    assert_int_equal(
        fi_av_insertsvc(alice->av, "fi_sockaddr_in://127.0.0.9:9", NULL, NULL, 0, NULL), 1);
    expect_address(5, "fi_sockaddr_in://127.0.0.9:9");
}

static void a_bad_address_fails_alone_and_takes_no_index(void **state)
{
    fi_addr_t values[3];
    int statuses[3];

    (void)state;
    open_node(alice);
    open_node(bob);

    struct sockaddr_in addresses[] = {alice->name, {.sin_family = AF_UNIX}, bob->name};

    assert_int_equal(fi_av_insert(alice->av, addresses, 3, values, FI_SYNC_ERR, statuses), 2);
    assert_memory_equal(values, ((fi_addr_t[]){0, FI_ADDR_NOTAVAIL, 1}), sizeof(values));
    assert_memory_equal(statuses, ((int[]){0, FI_EADDRNOTAVAIL, 0}), sizeof(statuses));
    assert_int_equal(fi_inject(alice->ep, "one", 4, 2), -FI_EINVAL);
    assert_int_equal(fi_inject(alice->ep, "one", 4, FI_ADDR_NOTAVAIL), -FI_EINVAL);
    assert_int_equal(fi_recv(alice->ep, NULL, 0, NULL, 2, NULL), -FI_EINVAL);
}

static void a_maps_values_are_no_indexes(void **state)
{
    (void)state;
    reopen_vector(alice, (struct fi_av_attr){.type = FI_AV_MAP});
    make_endpoint(alice);
    enable(alice);
    open_node(bob);
    flush(alice, insert(alice, bob), bob);
    assert_int_equal(fi_inject(alice->ep, "one", 4, 0), -FI_EINVAL);
}

static void insertions_can_report_to_an_event_queue(void **state)
{
    struct fi_eq_err_entry error = {0};
    struct fi_eq_entry entry;
    struct fid_eq *eq;
    uint32_t type;

    (void)state;
    open_node(bob);
    reopen_vector(alice, (struct fi_av_attr){.flags = FI_EVENT});

    struct sockaddr_in addresses[] = {bob->name, {.sin_family = AF_INET}};

    assert_int_equal(fi_av_insert(alice->av, addresses, 2, NULL, 0, bob), -FI_ENOEQ);
    assert_int_equal(fi_eq_open(alice->fabric, &(struct fi_eq_attr){0}, &eq, NULL), 0);
    assert_int_equal(fi_av_bind(alice->av, &eq->fid, 0), 0);
    assert_int_equal(fi_av_insert(alice->av, addresses, 2, NULL, 0, bob), 0);
    assert_int_equal(fi_close(&alice->av->fid), 0);
    alice->av = NULL;
    assert_int_equal(fi_eq_readerr(eq, &error, 0), sizeof(error));
    assert_true(error.context == bob && error.data == 1 && error.err == FI_EADDRNOTAVAIL);
    assert_int_equal(fi_eq_read(eq, &type, &entry, sizeof(entry), FI_PEEK), sizeof(entry));
    assert_true(type == FI_AV_COMPLETE && entry.context == bob && entry.data == 1);
    assert_int_equal(fi_close(&eq->fid), 0);
}

static fi_addr_t source_of_a_message_from_bob(void)
{
    assert_int_equal(fi_recv(alice->ep, NULL, 0, NULL, 0, NULL), 0);
    assert_int_equal(fi_inject(bob->ep, NULL, 0, 0), 0);
    return expect(alice, NULL, 0).source;
}

static void meet_bob(uint64_t flags)
{
    hints->caps |= FI_AV_USER_ID;
    reopen_vector(alice, (struct fi_av_attr){.flags = flags});
    make_endpoint(alice);
    enable(alice);
    open_node(bob);
    insert(bob, alice);
}

static void a_user_id_is_given_with_the_insertion(void **state)
{
    fi_addr_t value = 77;

    (void)state;
    meet_bob(0);
    assert_int_equal(fi_av_insert(alice->av, &bob->name, 1, &value, FI_AV_USER_ID, NULL), 1);
    assert_int_equal(value, 0);
    assert_int_equal(source_of_a_message_from_bob(), 77);
}

/* As the headers of 1.20 and later call it. */
static void a_user_id_is_set_afterwards(void **state)
{
    const struct {
        size_t size;
        void *earlier[9];
        int (*set_user_id)(struct fid_av *av, fi_addr_t value, fi_addr_t id, uint64_t flags);
    } * ops;

    (void)state;
    meet_bob(FI_AV_USER_ID);
    insert(alice, bob);
    assert_true(source_of_a_message_from_bob() == FI_ADDR_NOTAVAIL);
    ops = (void *)alice->av->ops;
    assert_true(ops->size >= sizeof(*ops));
    assert_int_equal(ops->set_user_id(alice->av, 0, 78, 0), 0);
    assert_int_equal(source_of_a_message_from_bob(), 78);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RDM_TEST(a_symmetric_insertion_counts_ports_and_then_hosts),
        RDM_TEST(a_bad_address_fails_alone_and_takes_no_index),
        RDM_TEST(a_maps_values_are_no_indexes),
        RDM_TEST(insertions_can_report_to_an_event_queue),
        RDM_TEST(a_user_id_is_given_with_the_insertion),
        RDM_TEST(a_user_id_is_set_afterwards),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
