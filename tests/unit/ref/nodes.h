/* Rdm endpoints for the tests of the OFI face. They are opened from application.h's hints. */
#ifndef TESTS_REF_NODES_H
#define TESTS_REF_NODES_H

#include <netinet/in.h>
#include <rdma/fi_tagged.h>

#include "tests/unit/ref/application.h"

enum { NODES = 17, EAGER = 16 * 1024, LARGE = 8 << 20 };

/* Each has a fabric of its own, and moves only if it is driven. */
struct node {
    struct fi_info *info;
    struct fid_fabric *fabric;
    struct fid_domain *domain;
    struct fid_av *av;
    struct fid_cq *cq;
    struct fid_ep *ep;
    struct sockaddr_in name;
    bool is_paused; /* drive_nodes() passes it over */
};

extern struct node nodes[NODES];
static struct node *const alice = &nodes[0], *const bob = &nodes[1], *const carol = &nodes[2];

int start_rdm_test(void **state);
int end_rdm_test(void **state);
#define RDM_TEST(test) cmocka_unit_test_setup_teardown(test, start_rdm_test, end_rdm_test)

/* The steps of open_node(): all but the endpoint, an endpoint that is bound, and enabling it. */
void open_domain(struct node *node);
struct fid_ep *make_endpoint(struct node *node);
void enable(struct node *node);
void open_node(struct node *node);
void close_node(struct node *node);

fi_addr_t insert(struct node *node, const struct node *peer);

/* Opens alice and bob, each of whom is the other's address 0. */
void open_pair(void);

void drive_nodes(void);

struct outcome {
    struct fi_cq_err_entry entry, longer; /* `err` is 0 for a success */
    fi_addr_t source;
};

/* These drive the nodes until there is a completion. The second checks it. */
struct outcome next_on(struct fid_cq *cq);
struct outcome expect(struct node *node, const void *context, int error);
void expect_nothing(struct node *node);

/* Returns once all that the one has posted so far has reached the other, its address `to`. */
void flush(struct node *from, fi_addr_t to, struct node *peer);

/* fi_trecvmsg with one buffer, or none. */
ssize_t receive_with(struct node *node, void *buffer, size_t size, uint64_t tag, void *context,
                     uint64_t flags);

/* Memory with a pattern that depends on `seed`. It is freed when the test ends. */
uint8_t *pattern(size_t size, unsigned seed);

int open_descriptors(void);

#endif
