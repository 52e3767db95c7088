#include "tests/unit/ref/application.h"

#include <libgen.h>
#include <limits.h>
#include <netinet/in.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct side client, server;
struct fid_pep *listener;
struct fi_info *hints;

static const char *option;

static void find_provider(void)
{
    char program[PATH_MAX], folder[PATH_MAX + 64];

    assert_non_null(realpath("/proc/self/exe", program));
    snprintf(folder, sizeof(folder), "%s/../../../lib/plugfest/providers", dirname(program));
    setenv("FI_PROVIDER_PATH", folder, 1);
    setenv("FI_PROVIDER", "ref", 1);
}

int start_test(void **state)
{
    (void)state;
    alarm(2 * PATIENCE_MILLISECONDS / 1000);
    find_provider();
    hints = fi_allocinfo();
    hints->fabric_attr->prov_name = strdup("ref");
    hints->mode = FI_CONTEXT | FI_CONTEXT2 | FI_MSG_PREFIX | FI_ASYNC_IOV | FI_RX_CQ_DATA;
    hints->domain_attr->mr_mode = FI_MR_LOCAL | FI_MR_ENDPOINT | FI_MR_PROV_KEY | FI_MR_VIRT_ADDR |
                                  FI_MR_RAW | FI_MR_ALLOCATED;
    return 0;
}

/* Every object starts with its fid. */
static void close_object(void *object)
{
    if (object)
        assert_int_equal(fi_close(object), 0);
}

static void close_side(struct side *side)
{
    bool regions_first = fi_version() >= FI_VERSION(2, 2);

    close_object(regions_first ? NULL : side->ep);
    for (size_t i = 0; i < sizeof(side->regions) / sizeof(*side->regions); i++)
        close_object(side->regions[i]);
    close_object(regions_first ? side->ep : NULL);
    close_object(side->cq);
    close_object(side->domain);
    close_object(side->eq);
    close_object(side->fabric);
    fi_freeinfo(side->info);
    *side = (struct side){0};
}

int end_test(void **state)
{
    (void)state;
    if (option)
        unsetenv(option);
    close_object(listener);
    listener = NULL;
    close_side(&client);
    close_side(&server);
    fi_freeinfo(hints);
    return 0;
}

void set_option(const char *variable, const char *value)
{
    option = variable;
    setenv(variable, value, 1);
}

int get_info(struct fi_info **info)
{
    return fi_getinfo(fi_version(), NULL, NULL, 0, hints, info);
}

static void open_side(struct side *side)
{
    struct fi_eq_attr events = {.wait_obj = FI_WAIT_UNSPEC};
    struct fi_cq_attr completions = {.format = FI_CQ_FORMAT_DATA, .wait_obj = FI_WAIT_FD};

    assert_int_equal(get_info(&side->info), 0);
    assert_int_equal(fi_fabric(side->info->fabric_attr, &side->fabric, NULL), 0);
    assert_int_equal(fi_eq_open(side->fabric, &events, &side->eq, NULL), 0);
    assert_int_equal(fi_domain(side->fabric, side->info, &side->domain, NULL), 0);
    assert_int_equal(fi_cq_open(side->domain, &completions, &side->cq, NULL), 0);
}

void open_sides(void)
{
    open_side(&client);
    open_side(&server);
}

void open_endpoint(struct side *side, struct fi_info *info)
{
    assert_int_equal(fi_endpoint(side->domain, info, &side->ep, side), 0);
    assert_int_equal(fi_ep_bind(side->ep, &side->eq->fid, 0), 0);
    assert_int_equal(fi_ep_bind(side->ep, &side->cq->fid, FI_TRANSMIT | FI_RECV), 0);
}

void start_connecting(const void *data, size_t size)
{
    struct sockaddr_in6 address;

    assert_int_equal(fi_passive_ep(server.fabric, server.info, &listener, NULL), 0);
    assert_int_equal(fi_pep_bind(listener, &server.eq->fid, 0), 0);
    assert_int_equal(fi_listen(listener), 0);
    assert_int_equal(fi_getname(&listener->fid, &address, &(size_t){sizeof(address)}), 0);
    if (!client.ep)
        open_endpoint(&client, client.info);
    assert_int_equal(fi_connect(client.ep, &address, data, size), 0);
}

static struct fi_info *expect_event(struct side *side, uint32_t expected)
{
    struct fi_eq_cm_entry entry;
    uint32_t type;

    assert_int_equal(next_event(side, &type, &entry, sizeof(entry)), sizeof(entry));
    assert_int_equal(type, expected);
    return entry.info;
}

void finish_connecting(void)
{
    struct fi_info *request = expect_event(&server, FI_CONNREQ);

    open_endpoint(&server, request);
    fi_freeinfo(request);
    assert_int_equal(fi_accept(server.ep, NULL, 0), 0);
    expect_event(&client, FI_CONNECTED);
    expect_event(&server, FI_CONNECTED);
}

void connect_sides(void)
{
    open_sides();
    start_connecting(NULL, 0);
    finish_connecting();
}

struct fid_mr *add_region(struct side *side, void *memory, size_t size, uint64_t access)
{
    size_t i = 0;

    while (side->regions[i])
        i++;
    assert_int_equal(
        fi_mr_reg(side->domain, memory, size, access, 0, 100 + i, 0, &side->regions[i], NULL), 0);
    return side->regions[i];
}

void drive(void)
{
    fi_cq_read(client.cq, NULL, 0);
    fi_cq_read(server.cq, NULL, 0);
}

struct fi_cq_err_entry next_completion(struct side *side)
{
    struct fi_cq_err_entry entry[2] = {0}; /* a later version's is longer */
    ssize_t result;

    while ((result = fi_cq_read(side->cq, entry, 1)) == -FI_EAGAIN)
        drive();
    if (result == -FI_EAVAIL)
        result = fi_cq_readerr(side->cq, entry, 0);
    assert_int_equal(result, 1);
    return entry[0];
}

ssize_t next_event(struct side *side, uint32_t *type, void *buffer, size_t size)
{
    ssize_t result;

    while ((result = fi_eq_read(side->eq, type, buffer, size, 0)) == -FI_EAGAIN)
        drive();
    return result;
}

int write_delivered(uint64_t address, uint64_t key)
{
    struct iovec source = {client.memory, 8};
    struct fi_rma_iov target = {address, 8, key};
    struct fi_msg_rma message = {
        .msg_iov = &source, .iov_count = 1, .rma_iov = &target, .rma_iov_count = 1};

    memset(client.memory, 'w', 8);
    assert_int_equal(fi_writemsg(client.ep, &message, FI_DELIVERY_COMPLETE), 0);
    return next_completion(&client).err;
}
