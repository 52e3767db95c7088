/* Faults in what a device says of itself, and in how many objects it makes. */
#include "impls/faults/verbs/wrap.h"

#include <errno.h>
#include <stdatomic.h>

static int forget_plain_part(struct ibv_context *context,
                             const struct ibv_query_device_ex_input *input,
                             struct ibv_device_attr_ex *attr)
{
    int error = next.ibv_query_device_ex(context, input, attr);

    attr->orig_attr = (struct ibv_device_attr){0};
    return error;
}

static int query_first_port(struct ibv_context *context, uint8_t port, struct ibv_port_attr *attr)
{
    (void)port;
    return next.ibv_query_port(context, 1, attr);
}

static int query_first_gid(struct ibv_context *context, uint32_t port, uint32_t index,
                           struct ibv_gid_entry *entry, uint32_t flags)
{
    (void)index;
    return next.ibv_query_gid_ex(context, port, 0, entry, flags);
}

static int count_from_one(struct ibv_context *context, uint8_t port, __be16 pkey)
{
    return next.ibv_get_pkey_index(context, port, pkey) + 1;
}

static struct ibv_pd *refuse_twentieth(struct ibv_context *context)
{
    static atomic_int count;

    errno = EINVAL;
    return ++count == 20 ? NULL : next.ibv_alloc_pd(context);
}

const struct pf_fault device_faults[] = {
    {"extended-query-forgets-plain", "ibv_query_device_ex() leaves orig_attr empty.",
     HOOKS(VERBS_CALLS(.ibv_query_device_ex = forget_plain_part))},
    {"port-number-ignored", "A query of any port gives the first.",
     HOOKS(VERBS_CALLS(.ibv_query_port = query_first_port))},
    {"gid-index-ignored", "ibv_query_gid_ex() gives the first entry for any index.",
     HOOKS(VERBS_CALLS(.ibv_query_gid_ex = query_first_gid))},
    {"pkey-index-off-by-one", "ibv_get_pkey_index() counts from 1.",
     HOOKS(VERBS_CALLS(.ibv_get_pkey_index = count_from_one))},
    {"twentieth-zone-refused", "The twentieth protection domain is refused.",
     HOOKS(VERBS_CALLS(.ibv_alloc_pd = refuse_twentieth))},
    {0},
};
