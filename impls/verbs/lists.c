/* Hands work requests to a queue: alone, or in one list with those that `verbs.chain` held back. */
#include "impls/verbs/party.h"

#include <errno.h>
#include <string.h>
#include <sys/mman.h>

enum { LONGEST_LIST = 8 };

_Static_assert(IBV_QP_EX_WITH_SEND_WITH_INV == 1 << IBV_WR_SEND_WITH_INV, "a bit for each opcode");

static struct {
    size_t count;
    const void *queue; /* the endpoint or pool that they are for */
    bool receives;
    struct ibv_send_wr requests[LONGEST_LIST];
    struct ibv_recv_wr buffers[LONGEST_LIST];
    struct ibv_sge segments[LONGEST_LIST][PF_MAX_SEGMENTS];
} list;

/* ibv_post_send(3) names no errno for a full queue. rxe's builders give the second of these. */
bool means_full(int error)
{
    return error == ENOMEM || error == ENOSPC;
}

/* Part of a longer list may have been taken, so that is not one to try again. */
static struct pf_status posted(int error, const uint64_t *refused)
{
    struct pf_status status = status_of_errno(error);

    if (means_full(error))
        status.code = list.count > 1 || party.host->argument("exceed") ? PF_OTHER : PF_AGAIN;
    if (error) {
        const char *label = refused ? party.host->label_of((const void *)*refused) : NULL;

        party.host->fact_number("result", error);
        party.host->fact("bad_wr", "%s", label ? label : "another");
    } else if (list.count > 1) {
        party.host->fact("bad_wr", "%s", refused ? "set-despite-success" : "unset");
    }
    list.count = 0;
    return status;
}

/* Adds 4 GiB of zeroes, so that a sum of 32 bits is the same as without them. */
static struct pf_status wrap_length(struct ibv_sge *segments, int *count)
{
    const uint32_t half = UINT32_C(1) << 31;

    if (!*count || *count > PF_MAX_SEGMENTS - 2)
        return pf_harness_error("verbs.exceed needs from 1 to %d segments", PF_MAX_SEGMENTS - 2);
    void *zeroes = mmap(NULL, half, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (zeroes == MAP_FAILED)
        return pf_harness_error("cannot map 2 GiB of zeroes: %m");
    for (int i = 0; i < 2; i++)
        segments[(*count)++] = (struct ibv_sge){(uintptr_t)zeroes, half};
    return SUCCESS;
}

/* Copies the next request's segments. `verbs.exceed` repeats the last, to one above the limit. */
static struct pf_status add_segments(const void *queue, bool receives, uint32_t limit,
                                     struct ibv_sge **segments, int *count)
{
    const struct pf_value *exceed = party.host->argument("exceed");

    if (list.count == LONGEST_LIST ||
        (list.count && (list.queue != queue || list.receives != receives)))
        return pf_harness_error("verbs.chain joins up to %d posts to one queue", LONGEST_LIST);
    list.queue = queue;
    list.receives = receives;
    if (*count)
        *segments = memcpy(list.segments[list.count], *segments, *count * sizeof(**segments));
    if (!exceed || strcmp(exceed->text, "max_inline_data") == 0)
        return SUCCESS;
    if (strcmp(exceed->text, "uint32_t") == 0 && !receives)
        return wrap_length(*segments, count);
    if (strcmp(exceed->text, "max_sge") != 0)
        return pf_harness_error("verbs.exceed: this post has no limit %s", exceed->text);
    if (!*count || limit >= PF_MAX_SEGMENTS)
        return pf_harness_error("verbs.exceed cannot make a list of over %u segments", limit);
    for (; (uint32_t)*count <= limit; ++*count)
        (*segments)[*count] = (*segments)[*count - 1];
    return SUCCESS;
}

struct pf_status submit_request(const struct endpoint *endpoint, struct ibv_send_wr request)
{
    struct ibv_send_wr *refused = NULL;
    struct pf_status status = add_segments(endpoint, false, endpoint->cap.max_send_sge,
                                           &request.sg_list, &request.num_sge);

    if (status.code)
        return status;
    if (endpoint->builder && !(builders_for(endpoint->type) & UINT64_C(1) << request.opcode))
        return pf_harness_error("this endpoint has no builder for %s",
                                request_opcode_name(request.opcode));
    if (list.count)
        list.requests[list.count - 1].next = &list.requests[list.count];
    list.requests[list.count++] = request;
    if (number_argument("chain", false))
        return SUCCESS;

    int error = endpoint->builder ? post_by_builders(NATIVE_TRACED, endpoint, list.requests)
                                  : VERB(ibv_post_send, endpoint->qp, &list.requests[0], &refused);
    bool is_ours = refused >= list.requests && refused < list.requests + list.count;
    return posted(error, is_ours ? &refused->wr_id : NULL);
}

struct pf_status submit_receive(const struct endpoint *endpoint, const struct pool *pool,
                                struct ibv_recv_wr request)
{
    struct ibv_recv_wr *refused = NULL;
    struct pf_status status =
        add_segments(pool ? (const void *)pool : endpoint, true,
                     pool ? pool->attributes.max_sge : endpoint->cap.max_recv_sge, &request.sg_list,
                     &request.num_sge);

    if (status.code)
        return status;
    if (list.count)
        list.buffers[list.count - 1].next = &list.buffers[list.count];
    list.buffers[list.count++] = request;
    if (number_argument("chain", false))
        return SUCCESS;

    int error = pool ? VERB(ibv_post_srq_recv, pool->srq, &list.buffers[0], &refused)
                     : VERB(ibv_post_recv, endpoint->qp, &list.buffers[0], &refused);
    bool is_ours = refused >= list.buffers && refused < list.buffers + list.count;
    return posted(error, is_ours ? &refused->wr_id : NULL);
}
