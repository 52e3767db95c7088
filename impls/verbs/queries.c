/* The steps that ask about the device and its port. Where two calls overlap, both are made. */
#include "impls/verbs/party.h"

#include <string.h>

/* The kernel takes a table of less than 64 KiB. */
enum { MOST_GIDS = 1024 };

static bool same_device(const struct ibv_device_attr *one, const struct ibv_device_attr *other)
{
    return one->node_guid == other->node_guid && one->vendor_id == other->vendor_id &&
           one->device_cap_flags == other->device_cap_flags && one->max_qp == other->max_qp &&
           one->max_cqe == other->max_cqe && one->max_mr_size == other->max_mr_size &&
           one->phys_port_cnt == other->phys_port_cnt;
}

struct pf_status query_device(void)
{
    struct ibv_device_attr_ex extended = {0};
    const struct ibv_device_attr *plain = &party.device;
    struct pf_status status =
        status_of_errno(VERB(ibv_query_device_ex, party.id->verbs, NULL, &extended));

    party.host->fact_number("max_pd", plain->max_pd);
    party.host->fact_number("max_cq", plain->max_cq);
    party.host->fact_number("max_qp", plain->max_qp);
    party.host->fact_number("max_mr", plain->max_mr);
    party.host->fact_number("phys_port_cnt_ex", extended.phys_port_cnt_ex);
    party.host->fact("orig_attr", "%s",
                     same_device(&extended.orig_attr, plain) ? "same" : "differs");
    return status;
}

struct pf_status query_port(void)
{
    uint8_t port =
        number_argument("beyond", false) ? party.device.phys_port_cnt + 1 : party.id->port_num;
    struct ibv_port_attr attributes = {0};
    struct pf_status status =
        status_of_errno(VERB(ibv_query_port, party.id->verbs, port, &attributes));

    party.host->fact("active_mtu", "%s", mtu_name(attributes.active_mtu));
    party.host->fact("max_mtu", "%s", mtu_name(attributes.max_mtu));
    return status;
}

static bool others_agree(const struct ibv_gid_entry *entry)
{
    struct ibv_context *context = party.id->verbs;
    struct ibv_gid_entry single = {0};
    union ibv_gid gid = {0};

    return VERB(ibv_query_gid_ex, context, entry->port_num, entry->gid_index, &single, 0) == 0 &&
           CALL(ibv_query_gid, context, entry->port_num, entry->gid_index, &gid) == 0 &&
           memcmp(&single, entry, sizeof(single)) == 0 &&
           memcmp(&gid, &entry->gid, sizeof(gid)) == 0;
}

/* Asks for the first index of the party's port that the table has left out, if there is one. */
static void query_gap(const struct ibv_gid_entry *table, ssize_t count)
{
    struct ibv_gid_entry single;
    uint32_t port = party.id->port_num, gap = 0;

    for (ssize_t i = 0; i < count; i++) {
        if (table[i].port_num == port && table[i].gid_index == gap) {
            gap++;
            i = -1;
        }
    }
    if (gap >= (uint32_t)party.port.gid_tbl_len)
        return;
    int error = VERB(ibv_query_gid_ex, party.id->verbs, port, gap, &single, 0);
    party.host->fact("gap", "%s", error ? status_of_errno(error).native : "filled");
}

struct pf_status query_gid_table(void)
{
    struct ibv_gid_entry *table = new_handle(MOST_GIDS * sizeof(*table));
    size_t room = (size_t)number_argument("max_entries", MOST_GIDS);
    int disagreements = 0;

    if (room > MOST_GIDS)
        return pf_harness_error("max_entries: expected at most %d", MOST_GIDS);
    ssize_t count = VERB(ibv_query_gid_table, party.id->verbs, table, room, 0);
    if (count < 0)
        return status_of_errno((int)-count);
    for (ssize_t i = 0; i < count; i++)
        disagreements += !others_agree(&table[i]);
    party.host->fact_number("entries", count);
    party.host->fact_number("disagreements", disagreements);
    query_gap(table, count);
    return SUCCESS;
}

struct pf_status query_pkey(void)
{
    __be16 pkey;

    if (CALL(ibv_query_pkey, party.id->verbs, party.id->port_num, 0, &pkey) != 0)
        return returned_minus_one(-1);
    party.host->fact_number("pkey_index",
                            VERB(ibv_get_pkey_index, party.id->verbs, party.id->port_num, pkey));
    return SUCCESS;
}

struct pf_status fork_init(void)
{
    struct pf_status status = status_of_errno(CALL_ALONE(ibv_fork_init));

    if (status.code)
        return status;
    party.host->fact("fork_status", "%s", fork_status_name(CALL_ALONE(ibv_is_fork_initialized)));
    return SUCCESS;
}
