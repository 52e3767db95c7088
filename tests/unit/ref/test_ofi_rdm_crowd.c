/* Rdm endpoints under many peers, threads and cycles. Threads report, and the main one asserts. */
#include <malloc.h>
#include <pthread.h>
#include <stdatomic.h>
#include <string.h>

#include "tests/unit/ref/nodes.h"

enum { PEERS = NODES - 1, ROUNDS = 250, WORKERS = 4, LONGEST = 2 * EAGER };

static size_t length_in(unsigned round)
{
    static const size_t lengths[] = {0, 1, 64, 1000, EAGER, EAGER + 1, LONGEST};

    return lengths[round % (sizeof(lengths) / sizeof(*lengths))];
}

static void open_smallest(struct node *node)
{
    open_domain(node);
    node->info->tx_attr->size = node->info->rx_attr->size = 1;
    make_endpoint(node);
    enable(node);
}

/* Message i of a peer has the tag i, and starts i bytes into the pattern. */
static void sixteen_peers_with_queues_of_one_lose_nothing_and_keep_their_order(void **state)
{
    const uint8_t *source = pattern(LONGEST + ROUNDS, 1);
    uint8_t *box = pattern(LONGEST, 2);
    unsigned sent[PEERS] = {0}, received[PEERS] = {0};
    struct node *hub = &nodes[PEERS];

    (void)state;
    set_option("FI_REF_BUFFERED", "20000");
    open_smallest(hub);
    for (int i = 0; i < PEERS; i++) {
        open_smallest(&nodes[i]);
        insert(&nodes[i], hub);
        insert(hub, &nodes[i]);
    }
    for (int left = PEERS * ROUNDS; left > 0;) {
        struct fi_cq_tagged_entry entry;
        fi_addr_t from;

        for (int i = 0; i < PEERS; i++) {
            fi_cq_read(nodes[i].cq, NULL, 0);
            sent[i] +=
                sent[i] < ROUNDS && fi_tsend(nodes[i].ep, source + sent[i], length_in(sent[i]),
                                             NULL, 0, sent[i], NULL) == 0;
        }
        fi_trecv(hub->ep, box, LONGEST, NULL, FI_ADDR_UNSPEC, 0, ~0ULL, NULL);
        if (fi_cq_readfrom(hub->cq, &entry, 1, &from) == -FI_EAGAIN)
            continue;
        assert_in_range(from, 0, PEERS - 1);
        assert_int_equal(entry.tag, received[from]++);
        assert_int_equal(entry.len, length_in(entry.tag));
        assert_int_equal(memcmp(box, source + entry.tag, entry.len), 0);
        left--;
    }
    for (int i = 0; i < PEERS * ROUNDS; i++)
        expect(&nodes[i % PEERS], NULL, 0);
}

/* Threads. Any of them may read another's completion, and hands it over through its context. */

struct worker {
    pthread_t thread;
    uint64_t tag;
    const uint8_t *source;
    uint8_t box[LONGEST];
    uint64_t old;
};

static atomic_int wrongs;
static atomic_bool is_over;

static void require(bool condition)
{
    wrongs += !condition;
}

static void await(atomic_int *outstanding)
{
    for (int turn = 0; *outstanding > 0 && !wrongs; turn++) {
        struct fi_cq_tagged_entry entries[3];
        ssize_t count = fi_cq_sread(nodes[turn % 2].cq, entries, 3, NULL, turn % 8 == 7);

        require(count > 0 || count == -FI_EAGAIN);
        for (ssize_t i = 0; i < count; i++)
            --*(atomic_int *)entries[i].op_context;
    }
}

static void *work(void *argument)
{
    struct worker *worker = argument;
    const uint64_t one = 1;

    for (unsigned round = 0; round < ROUNDS && !wrongs; round++) {
        struct node *from = &nodes[round % 2], *to = &nodes[1 - round % 2];
        const uint8_t *source = worker->source + round;
        atomic_int outstanding = 3;

        require(!fi_tsend(from->ep, source, length_in(round), NULL, 0, worker->tag, &outstanding));
        require(!fi_fetch_atomic(alice->ep, &one, 1, NULL, &worker->old, NULL, 0, 0, 1, FI_UINT64,
                                 FI_SUM, &outstanding));
        require(!fi_trecv(to->ep, worker->box, LONGEST, NULL, 0, worker->tag, 0, &outstanding));
        await(&outstanding);
        require(memcmp(worker->box, source, length_in(round)) == 0);
    }
    return NULL;
}

static void *control(void *memory)
{
    while (!is_over) {
        struct fid_mr *region;
        struct fid_ep *ep;
        fi_addr_t address;

        require(!fi_mr_reg(bob->domain, memory, 8, FI_REMOTE_WRITE, 0, 2, 0, &region, NULL));
        require(fi_av_insert(bob->av, &carol->name, 1, &address, 0, NULL) == 1);
        require(!fi_endpoint(bob->domain, bob->info, &ep, NULL));
        require(!fi_ep_bind(ep, &bob->av->fid, 0));
        require(!fi_ep_bind(ep, &bob->cq->fid, FI_TRANSMIT | FI_RECV));
        require(!fi_enable(ep));
        require(!fi_inject(ep, "hello", 6, 0));
        require(!fi_av_remove(bob->av, &address, 1, 0));
        fi_cq_read(bob->cq, NULL, 0);
        require(!fi_close(&ep->fid));
        require(!fi_close(&region->fid));
    }
    return NULL;
}

static void crowd(void)
{
    static struct worker workers[WORKERS];
    static uint64_t sum, spare;
    const uint8_t *source = pattern(LONGEST + ROUNDS + WORKERS, 1);
    struct fid_mr *region;
    pthread_t controller;

    sum = 0;
    wrongs = 0;
    is_over = false;
    open_pair();
    open_node(carol);
    assert_int_equal(fi_mr_reg(bob->domain, &sum, 8, ALL_ACCESS, 0, 1, 0, &region, NULL), 0);
    assert_int_equal(pthread_create(&controller, NULL, control, &spare), 0);
    for (int i = 0; i < WORKERS; i++) {
        workers[i] = (struct worker){.tag = i, .source = source + i};
        assert_int_equal(pthread_create(&workers[i].thread, NULL, work, &workers[i]), 0);
    }
    for (int i = 0; i < WORKERS; i++)
        pthread_join(workers[i].thread, NULL);
    is_over = true;
    pthread_join(controller, NULL);
    assert_int_equal(fi_close(&region->fid), 0);
    assert_int_equal(wrongs, 0);
    assert_int_equal(sum, WORKERS * ROUNDS);
}

static void threads_share_endpoints_while_another_makes_control_calls(void **state)
{
    (void)state;
    crowd();
}

static void the_same_beside_progress_threads(void **state)
{
    (void)state;
    hints->domain_attr->data_progress = FI_PROGRESS_AUTO;
    crowd();
}

/* Cycles */

static void visit_bob(const uint8_t *source, int descriptors)
{
    open_node(alice);
    insert(alice, bob);

    fi_addr_t back = insert(bob, alice);

    assert_int_equal(fi_tsend(alice->ep, source, LONGEST, NULL, 0, 1, NULL), 0);
    flush(alice, 0, bob);
    flush(bob, back, alice);
    assert_int_equal(fi_av_remove(bob->av, &back, 1, 0), 0);
    close_node(alice);
    while (open_descriptors() > descriptors)
        drive_nodes();
}

static void peers_that_come_and_go_leave_no_descriptor_and_no_memory(void **state)
{
    enum { CYCLES = 200 };
    const uint8_t *source = pattern(LONGEST, 1);

    (void)state;
    open_node(bob);

    int descriptors = open_descriptors();

    /* The allocator's caches fill up first. */
    for (int i = 0; i < 20; i++)
        visit_bob(source, descriptors);

    size_t before = mallinfo2().uordblks;

    for (int i = 0; i < CYCLES; i++)
        visit_bob(source, descriptors);
    assert_in_range(mallinfo2().uordblks, 0, before + 16UL * CYCLES);
}

static void removing_an_address_closes_its_link(void **state)
{
    fi_addr_t address = 0;

    (void)state;
    open_pair();

    int descriptors = open_descriptors();

    flush(alice, address, bob);
    assert_int_equal(open_descriptors(), descriptors + 2);
    assert_int_equal(fi_av_remove(alice->av, &address, 1, 0), 0);
    while (open_descriptors() > descriptors)
        drive_nodes();
    flush(alice, insert(alice, bob), bob);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RDM_TEST(sixteen_peers_with_queues_of_one_lose_nothing_and_keep_their_order),
        RDM_TEST(threads_share_endpoints_while_another_makes_control_calls),
        RDM_TEST(the_same_beside_progress_threads),
        RDM_TEST(peers_that_come_and_go_leave_no_descriptor_and_no_memory),
        RDM_TEST(removing_an_address_closes_its_link),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
