/* Makes and frees many objects of one kind, on several threads. Like a crowd's, these calls are not
 * recorded. */
#include "impls/verbs/party.h"

#include <errno.h>
#include <pthread.h>
#include <string.h>

enum { MOST_THREADS = 16, MOST_OBJECTS = 256 };

/* What a new object takes from the step. */
struct model {
    const struct endpoint *endpoint;
    const struct pf_segment *memory;
};

/* `number` is what peers know the object by, or else its address. */
struct made {
    void *handle;
    uint64_t number;
};

static struct made unnumbered(void *handle)
{
    return (struct made){handle, (uintptr_t)handle};
}

static struct made make_context(const struct model *model)
{
    return unnumbered(ibv_open_device(model->endpoint->zone->context->device));
}

static struct made make_pd(const struct model *model)
{
    return unnumbered(calls.ibv_alloc_pd(model->endpoint->zone->context));
}

static struct made make_cq(const struct model *model)
{
    return unnumbered(calls.ibv_create_cq(model->endpoint->zone->context, 1, NULL, NULL, 0));
}

static struct made make_cq_ex(const struct model *model)
{
    struct ibv_cq_init_attr_ex init = {.cqe = 1};

    return unnumbered(calls.ibv_create_cq_ex(model->endpoint->zone->context, &init));
}

static struct made make_srq(const struct model *model)
{
    struct ibv_srq_init_attr init = {.attr = {.max_wr = 1, .max_sge = 1}};

    return unnumbered(calls.ibv_create_srq(model->endpoint->zone, &init));
}

static struct made make_ah(const struct model *model)
{
    struct ibv_ah_attr path = model->endpoint->path;

    return unnumbered(ibv_create_ah(model->endpoint->zone, &path));
}

static struct made make_qp(const struct model *model)
{
    const struct ibv_qp *like = model->endpoint->qp;
    struct ibv_qp_init_attr init = {.qp_type = like->qp_type,
                                    .send_cq = like->send_cq,
                                    .recv_cq = like->recv_cq,
                                    .cap = {1, 1, 1, 1}};
    struct ibv_qp *qp = calls.ibv_create_qp(like->pd, &init);

    return (struct made){qp, qp ? qp->qp_num : 0};
}

static struct made make_mr(const struct model *model)
{
    struct ibv_mr *mr = (calls.ibv_reg_mr)(model->endpoint->zone, model->memory->address,
                                           model->memory->length, IBV_ACCESS_REMOTE_READ);

    return (struct made){mr, mr ? mr->rkey : 0};
}

/* The low byte of a window's key is the caller's to choose, so the rest must tell it apart. */
static struct made make_mw(const struct model *model)
{
    struct ibv_mw *mw = calls.ibv_alloc_mw(model->endpoint->zone, IBV_MW_TYPE_2);

    return (struct made){mw, mw ? mw->rkey >> 8 : 0};
}

#define FREE_BY(name, function)                                                                    \
    static int name(void *handle)                                                                  \
    {                                                                                              \
        return function(handle);                                                                   \
    }
FREE_BY(free_context, ibv_close_device)
FREE_BY(free_pd, calls.ibv_dealloc_pd)
FREE_BY(free_cq, calls.ibv_destroy_cq)
FREE_BY(free_srq, calls.ibv_destroy_srq)
FREE_BY(free_ah, ibv_destroy_ah)
FREE_BY(free_qp, calls.ibv_destroy_qp)
FREE_BY(free_mr, calls.ibv_dereg_mr)
FREE_BY(free_mw, calls.ibv_dealloc_mw)

static const struct kind {
    const char *name;
    struct made (*make)(const struct model *model);
    int (*free)(void *handle);
} kinds[] = {
    {"context", make_context, free_context},
    {"pd", make_pd, free_pd},
    {"cq", make_cq, free_cq},
    {"cq_ex", make_cq_ex, free_cq},
    {"srq", make_srq, free_srq},
    {"ah", make_ah, free_ah},
    {"qp", make_qp, free_qp},
    {"mr", make_mr, free_mr},
    {"mw", make_mw, free_mw},
    {0},
};

struct share {
    const struct kind *kind;
    struct model model;
    int count;
    bool keeps;
    int error, kept;
    struct made objects[MOST_OBJECTS];
};

static void *work(void *argument)
{
    struct share *share = argument;

    for (int i = 0; i < share->count && !share->error; i++) {
        errno = 0;
        struct made made = share->kind->make(&share->model);

        if (!made.handle)
            share->error = errno ? errno : -1;
        else if (share->keeps)
            share->objects[share->kept++] = made;
        else
            share->error = share->kind->free(made.handle);
    }
    return NULL;
}

/* The first share is the main thread's. */
static struct pf_status run(struct share *shares, int count)
{
    pthread_t threads[MOST_THREADS];
    int started = 1, error = 0;

    while (started < count && !error) {
        error = pthread_create(&threads[started], NULL, work, &shares[started]);
        started += !error;
    }
    work(shares);
    while (started > 1)
        pthread_join(threads[--started], NULL);
    return error ? pf_harness_error("cannot start a thread: %s", strerror(error)) : SUCCESS;
}

static int count_duplicates(const struct share *shares, int count)
{
    static uint64_t seen[MOST_THREADS * MOST_OBJECTS];
    int total = 0, duplicates = 0;

    for (const struct share *share = shares; share < shares + count; share++) {
        for (int i = 0; i < share->kept; i++) {
            seen[total] = share->objects[i].number;
            for (int earlier = 0; earlier < total; earlier++)
                duplicates += seen[earlier] == seen[total];
            total++;
        }
    }
    return duplicates;
}

/* Frees what was kept. Returns the first error of all. */
static int finish(const struct share *shares, int count)
{
    int first = 0;

    for (const struct share *share = shares; share < shares + count; share++) {
        first = first ? first : share->error;
        for (int i = 0; i < share->kept; i++) {
            int error = share->kind->free(share->objects[i].handle);

            first = first ? first : error;
        }
    }
    return first;
}

static struct pf_status read_share(struct share *share)
{
    const struct pf_value *name = party.host->argument("kind");
    const struct pf_value *over = party.host->argument("over");
    int64_t count = number_argument("count", 1);

    *share = (struct share){.kind = kinds,
                            .model = {subject(PF_KIND_ENDPOINT), over ? over->segment : NULL},
                            .count = (int)count,
                            .keeps = number_argument("keep", false)};
    while (share->kind->name && !(name && strcmp(share->kind->name, name->text) == 0))
        share->kind++;
    if (!share->model.endpoint)
        return wrong_subject("an endpoint");
    if (!share->kind->name)
        return pf_harness_error("verbs.make_many needs a kind, such as qp");
    if (count < 1 || count > MOST_OBJECTS)
        return pf_harness_error("count: expected a number from 1 to %d", MOST_OBJECTS);
    if (share->kind->make == make_mr && !share->model.memory)
        return pf_harness_error("over: expected the range to register");
    if (share->kind->make == make_ah && !share->model.endpoint->ah)
        return wrong_subject("a datagram endpoint with a peer");
    return SUCCESS;
}

struct pf_status make_many(void)
{
    static struct share shares[MOST_THREADS];
    int64_t threads = number_argument("threads", 1);
    struct pf_status status = read_share(shares);

    if (status.code)
        return status;
    if (threads < 1 || threads > MOST_THREADS)
        return pf_harness_error("threads: expected a number from 1 to %d", MOST_THREADS);
    for (int i = 1; i < threads; i++)
        shares[i] = shares[0];
    status = run(shares, (int)threads);
    party.host->fact_number("duplicates", count_duplicates(shares, (int)threads));
    int error = finish(shares, (int)threads);
    return status.code ? status : status_of_errno(error);
}
