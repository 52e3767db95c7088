#include "tests/unit/ref/nodes.h"

#include <dirent.h>
#include <stdlib.h>

#define FLUSH_TAG 0xF1054

struct node nodes[NODES];

static uint8_t *patterns[8];
static size_t pattern_count;

int start_rdm_test(void **state)
{
    start_test(state);
    hints->ep_attr->type = FI_EP_RDM;
    hints->caps = FI_MSG | FI_TAGGED | FI_RMA | FI_ATOMIC | FI_DIRECTED_RECV | FI_SOURCE;
    return 0;
}

int end_rdm_test(void **state)
{
    for (int i = 0; i < NODES; i++)
        close_node(&nodes[i]);
    while (pattern_count > 0)
        free(patterns[--pattern_count]);
    return end_test(state);
}

void open_domain(struct node *node)
{
    struct fi_cq_attr completions = {
        .size = 1, .format = FI_CQ_FORMAT_TAGGED, .wait_obj = FI_WAIT_FD};
    struct fi_av_attr vector = {.type = FI_AV_TABLE, .rx_ctx_bits = 2};

    assert_int_equal(get_info(&node->info), 0);
    assert_int_equal(fi_fabric(node->info->fabric_attr, &node->fabric, NULL), 0);
    assert_int_equal(fi_domain(node->fabric, node->info, &node->domain, NULL), 0);
    assert_int_equal(fi_cq_open(node->domain, &completions, &node->cq, NULL), 0);
    assert_int_equal(fi_av_open(node->domain, &vector, &node->av, NULL), 0);
}

struct fid_ep *make_endpoint(struct node *node)
{
    assert_int_equal(fi_endpoint(node->domain, node->info, &node->ep, node), 0);
    assert_int_equal(fi_ep_bind(node->ep, &node->av->fid, 0), 0);
    assert_int_equal(fi_ep_bind(node->ep, &node->cq->fid, FI_TRANSMIT | FI_RECV), 0);
    return node->ep;
}

void enable(struct node *node)
{
    assert_int_equal(fi_enable(node->ep), 0);
    assert_int_equal(fi_getname(&node->ep->fid, &node->name, &(size_t){sizeof(node->name)}), 0);
}

void open_node(struct node *node)
{
    open_domain(node);
    make_endpoint(node);
    enable(node);
}

void close_node(struct node *node)
{
    void *objects[] = {node->ep, node->av, node->cq, node->domain, node->fabric};

    for (size_t i = 0; i < sizeof(objects) / sizeof(*objects); i++) {
        if (objects[i])
            assert_int_equal(fi_close(objects[i]), 0);
    }
    fi_freeinfo(node->info);
    *node = (struct node){.name = node->name};
}

fi_addr_t insert(struct node *node, const struct node *peer)
{
    fi_addr_t address;

    assert_int_equal(fi_av_insert(node->av, &peer->name, 1, &address, 0, NULL), 1);
    return address;
}

void open_pair(void)
{
    open_node(alice);
    open_node(bob);
    assert_int_equal(insert(alice, bob), 0);
    assert_int_equal(insert(bob, alice), 0);
}

void drive_nodes(void)
{
    for (int i = 0; i < NODES; i++) {
        if (nodes[i].cq && !nodes[i].is_paused)
            fi_cq_read(nodes[i].cq, NULL, 0);
    }
    if (client.cq)
        drive();
}

struct outcome next_on(struct fid_cq *cq)
{
    struct outcome outcome = {0};
    ssize_t result;

    while ((result = fi_cq_readfrom(cq, &outcome.entry, 1, &outcome.source)) == -FI_EAGAIN)
        drive_nodes();
    if (result == -FI_EAVAIL)
        result = fi_cq_readerr(cq, &outcome.entry, 0);
    assert_int_equal(result, 1);
    return outcome;
}

struct outcome expect(struct node *node, const void *context, int error)
{
    struct outcome outcome = next_on(node->cq);

    assert_int_equal(outcome.entry.err, error);
    assert_ptr_equal(outcome.entry.op_context, context);
    return outcome;
}

void expect_nothing(struct node *node)
{
    assert_int_equal(fi_cq_read(node->cq, &(struct fi_cq_tagged_entry){0}, 1), -FI_EAGAIN);
}

void flush(struct node *from, fi_addr_t to, struct node *peer)
{
    assert_int_equal(fi_trecv(peer->ep, NULL, 0, NULL, FI_ADDR_UNSPEC, FLUSH_TAG, 0, peer), 0);
    assert_int_equal(fi_tsend(from->ep, NULL, 0, NULL, to, FLUSH_TAG, from), 0);
    expect(from, from, 0);
    expect(peer, peer, 0);
}

ssize_t receive_with(struct node *node, void *buffer, size_t size, uint64_t tag, void *context,
                     uint64_t flags)
{
    struct fi_msg_tagged message = {.msg_iov = &(struct iovec){buffer, size},
                                    .iov_count = buffer != NULL,
                                    .addr = FI_ADDR_UNSPEC,
                                    .tag = tag,
                                    .context = context};

    return fi_trecvmsg(node->ep, &message, flags);
}

uint8_t *pattern(size_t size, unsigned seed)
{
    uint8_t *memory = malloc(size);

    assert_true(pattern_count < sizeof(patterns) / sizeof(*patterns));
    patterns[pattern_count++] = memory;
    for (size_t i = 0; i < size; i++)
        memory[i] = seed + i % 251;
    return memory;
}

int open_descriptors(void)
{
    DIR *folder = opendir("/proc/self/fd");
    int count = 0;

    assert_non_null(folder);
    while (readdir(folder))
        count++;
    closedir(folder);
    return count;
}
