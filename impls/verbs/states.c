/*
 * Queue pairs of our own, which the connection manager never touches. It only introduces the two
 * sides: rdma_init_qp_attr() gives the path and the peer's number, for any type of queue pair.
 */
#include "impls/verbs/party.h"

#include <string.h>
#include <sys/param.h>

#define ATTRIBUTE(member, flag)                                                                    \
    {                                                                                              \
#member, flag, offsetof(struct ibv_qp_attr, member),                                       \
            sizeof(((struct ibv_qp_attr *)0)->member)                                              \
    }

static const struct attribute {
    const char *name;
    int flag;
    size_t offset, size;
} attributes[] = {
    ATTRIBUTE(qp_access_flags, IBV_QP_ACCESS_FLAGS),
    ATTRIBUTE(pkey_index, IBV_QP_PKEY_INDEX),
    ATTRIBUTE(port_num, IBV_QP_PORT),
    ATTRIBUTE(qkey, IBV_QP_QKEY),
    ATTRIBUTE(path_mtu, IBV_QP_PATH_MTU),
    ATTRIBUTE(dest_qp_num, IBV_QP_DEST_QPN),
    ATTRIBUTE(rq_psn, IBV_QP_RQ_PSN),
    ATTRIBUTE(max_dest_rd_atomic, IBV_QP_MAX_DEST_RD_ATOMIC),
    ATTRIBUTE(min_rnr_timer, IBV_QP_MIN_RNR_TIMER),
    ATTRIBUTE(sq_psn, IBV_QP_SQ_PSN),
    ATTRIBUTE(max_rd_atomic, IBV_QP_MAX_QP_RD_ATOMIC),
    ATTRIBUTE(retry_cnt, IBV_QP_RETRY_CNT),
    ATTRIBUTE(rnr_retry, IBV_QP_RNR_RETRY),
    ATTRIBUTE(timeout, IBV_QP_TIMEOUT),
    ATTRIBUTE(en_sqd_async_notify, IBV_QP_EN_SQD_ASYNC_NOTIFY),
};

enum { ATTRIBUTE_COUNT = sizeof(attributes) / sizeof(*attributes) };

/* Values that stand in for the connection manager's. */
struct choices {
    int mask;
    struct ibv_qp_attr values;
};

struct own {
    enum ibv_qp_state goal; /* of the connection's set-up */
    struct choices choices;
};

static void choose(struct choices *choices, const struct attribute *attribute, uint32_t value)
{
    char *place = (char *)&choices->values + attribute->offset;

    if (attribute->size == sizeof(uint8_t))
        *(uint8_t *)place = value;
    else if (attribute->size == sizeof(uint16_t))
        *(uint16_t *)place = value;
    else
        *(uint32_t *)place = value;
    choices->mask |= attribute->flag;
}

/* Takes the attributes that the running step names, and sets their flags in `named`. */
static struct pf_status read_choices(struct choices *choices, int *named)
{
    for (const struct attribute *each = attributes; each < attributes + ATTRIBUTE_COUNT; each++) {
        unsigned value = number_argument(each->name, 0);
        struct pf_status status = SUCCESS;

        if (!party.host->argument(each->name))
            continue;
        if (each->flag == IBV_QP_ACCESS_FLAGS)
            status = named_access_flags(each->name, &value);
        else if (each->flag == IBV_QP_PATH_MTU)
            status = constant_argument(each->name, mtu_name, &value);
        if (status.code)
            return status;
        choose(choices, each, value);
        *named |= each->flag;
    }
    return SUCCESS;
}

struct pf_status make_own(struct endpoint *endpoint)
{
    struct own *own = endpoint->own = new_handle(sizeof(*own));
    unsigned goal = IBV_QPS_RTS;
    int named = 0;

    own->choices = (struct choices){IBV_QP_QKEY | IBV_QP_MIN_RNR_TIMER |
                                        (endpoint->type == IBV_QPT_UC ? IBV_QP_ACCESS_FLAGS : 0),
                                    {.qkey = USUAL_QKEY,
                                     .min_rnr_timer = RNR_TIMER,
                                     .qp_access_flags = IBV_ACCESS_REMOTE_WRITE}};
    struct pf_status status = constant_argument("qp_state", qp_state_name, &goal);
    own->goal = MIN(goal, IBV_QPS_RTS);
    return status.code ? status : read_choices(&own->choices, &named);
}

/* ibv_modify_qp(3), NOTES. */
static int required_attributes(enum ibv_qp_type type, enum ibv_qp_state state)
{
    const int path = IBV_QP_AV | IBV_QP_PATH_MTU | IBV_QP_DEST_QPN | IBV_QP_RQ_PSN;
    const int responder = IBV_QP_MAX_DEST_RD_ATOMIC | IBV_QP_MIN_RNR_TIMER;
    const int requester =
        IBV_QP_MAX_QP_RD_ATOMIC | IBV_QP_RETRY_CNT | IBV_QP_RNR_RETRY | IBV_QP_TIMEOUT;

    switch (state) {
    case IBV_QPS_INIT:
        return IBV_QP_PKEY_INDEX | IBV_QP_PORT |
               (type == IBV_QPT_UD ? IBV_QP_QKEY : IBV_QP_ACCESS_FLAGS);
    case IBV_QPS_RTR:
        return type == IBV_QPT_UD ? 0 : path | (type == IBV_QPT_RC ? responder : 0);
    case IBV_QPS_RTS:
        return IBV_QP_SQ_PSN | (type == IBV_QPT_RC ? requester : 0);
    default:
        return 0;
    }
}

/* The connection manager knows of INIT, RTR and RTS. */
static struct pf_status ask_manager(const struct endpoint *endpoint, struct ibv_qp_attr *values)
{
    int mask;

    return returned_minus_one(CALL(rdma_init_qp_attr, endpoint->id, values, &mask));
}

static void apply(const struct choices *choices, int mask, struct ibv_qp_attr *values)
{
    for (const struct attribute *each = attributes; each < attributes + ATTRIBUTE_COUNT; each++) {
        char *place = (char *)values + each->offset;

        if (!(each->flag & mask & choices->mask))
            continue;
        memcpy(place, (const char *)&choices->values + each->offset, each->size);
        native_note("SET", values, each->name, &a_unsigned,
                    (struct native_place){place, each->size});
    }
}

static struct pf_status move(const struct endpoint *endpoint, enum ibv_qp_state state,
                             const struct choices *choices, int mask)
{
    struct ibv_qp_attr values = choices->values;

    values.qp_state = state;
    if (state < IBV_QPS_INIT || state > IBV_QPS_RTS)
        return status_of_errno(VERB(ibv_modify_qp, endpoint->qp, &values, IBV_QP_STATE | mask));

    values = (struct ibv_qp_attr){.qp_state = state};
    struct pf_status status = ask_manager(endpoint, &values);
    if (status.code)
        return status;
    apply(choices, mask, &values);
    return status_of_errno(CALL_AS(NATIVE_TRACED, modify_qp_as_told, calls.ibv_modify_qp,
                                   endpoint->qp, &values, IBV_QP_STATE | mask));
}

static struct ibv_ah *create_ah_of(struct ibv_pd *pd, struct ibv_qp_attr *values)
{
    return ibv_create_ah(pd, &values->ah_attr);
}

static struct pf_status address_peer(struct endpoint *endpoint)
{
    struct ibv_qp_attr values = {.qp_state = IBV_QPS_RTR};
    struct pf_status status = ask_manager(endpoint, &values);

    if (status.code)
        return status;
    endpoint->path = values.ah_attr;
    endpoint->peer_qp_num = values.dest_qp_num;
    native_taken(&values, "dest_qp_num", &a_qp_number, (void *)(uintptr_t)values.dest_qp_num);
    endpoint->ah = CALL_AS(NATIVE_TRACED, ibv_create_ah, create_ah_of, endpoint->zone, &values);
    return returned_pointer(endpoint->ah);
}

struct pf_status bring_up(struct endpoint *endpoint)
{
    struct choices *choices = &endpoint->own->choices;
    struct pf_status status = endpoint->type == IBV_QPT_UD ? address_peer(endpoint) : SUCCESS;

    /* The manager would give what the peer asked for, which this side may not have granted. */
    if (!(choices->mask & IBV_QP_MAX_DEST_RD_ATOMIC) && endpoint->accepts)
        choices->values.max_dest_rd_atomic = endpoint->param.responder_resources;
    if (!(choices->mask & IBV_QP_MAX_QP_RD_ATOMIC) && endpoint->accepts)
        choices->values.max_rd_atomic = endpoint->param.initiator_depth;
    if (endpoint->accepts)
        choices->mask |= IBV_QP_MAX_DEST_RD_ATOMIC | IBV_QP_MAX_QP_RD_ATOMIC;

    for (unsigned state = IBV_QPS_INIT; state <= endpoint->own->goal && !status.code; state++)
        status = move(endpoint, state, choices, required_attributes(endpoint->type, state));
    return status;
}

static struct pf_status leave_out(int *mask)
{
    const struct pf_value *name = party.host->argument("without");

    if (!name)
        return SUCCESS;
    int flag = strcmp(name->text, "ah_attr") == 0 ? IBV_QP_AV : 0;
    for (const struct attribute *each = attributes; each < attributes + ATTRIBUTE_COUNT; each++)
        flag |= strcmp(name->text, each->name) == 0 ? each->flag : 0;
    *mask &= ~flag;
    return flag ? SUCCESS : pf_harness_error("without: %s is no attribute", name->text);
}

struct pf_status modify_qp(void)
{
    const struct endpoint *endpoint = subject(PF_KIND_ENDPOINT);
    unsigned state = IBV_QPS_RTS;

    if (!endpoint)
        return wrong_subject("an endpoint");
    struct choices choices = endpoint->own ? endpoint->own->choices : (struct choices){0};
    struct pf_status status = constant_argument("qp_state", qp_state_name, &state);
    int mask = number_argument("bare", false) ? 0 : required_attributes(endpoint->type, state);
    if (!status.code)
        status = read_choices(&choices, &mask);
    if (!status.code)
        status = leave_out(&mask);
    return status.code ? status : move(endpoint, state, &choices, mask);
}

struct pf_status query_qp(void)
{
    const struct endpoint *endpoint = subject(PF_KIND_ENDPOINT);
    struct ibv_qp_init_attr created = {0};
    struct ibv_qp_attr now = {0};

    if (!endpoint)
        return wrong_subject("an endpoint");
    int mask = IBV_QP_STATE | IBV_QP_CAP | IBV_QP_MAX_QP_RD_ATOMIC | IBV_QP_MAX_DEST_RD_ATOMIC;
    for (unsigned state = IBV_QPS_INIT; endpoint->own && state <= IBV_QPS_RTS; state++)
        mask |= required_attributes(endpoint->type, state);
    struct pf_status status =
        status_of_errno(VERB(ibv_query_qp, endpoint->qp, &now, mask, &created));
    party.host->fact("qp_state", "%s", qp_state_name(now.qp_state));
    party.host->fact_number("max_send_wr", now.cap.max_send_wr);
    party.host->fact_number("max_recv_wr", now.cap.max_recv_wr);
    party.host->fact_number("max_rd_atomic", now.max_rd_atomic);
    party.host->fact_number("max_dest_rd_atomic", now.max_dest_rd_atomic);
    party.host->fact_number("sq_sig_all", created.sq_sig_all != 0);
    if (endpoint->own) {
        party.host->fact("path_mtu", "%s", mtu_name(now.path_mtu));
        party.host->fact_number("qkey", now.qkey);
        party.host->fact_number("sq_psn", now.sq_psn);
        party.host->fact_number("min_rnr_timer", now.min_rnr_timer);
        party.host->fact_number("retry_cnt", now.retry_cnt);
        party.host->fact_number("rnr_retry", now.rnr_retry);
        party.host->fact_number("data_in_order",
                                CALL(ibv_query_qp_data_in_order, endpoint->qp, IBV_WR_SEND, 0));
    }
    return status;
}
