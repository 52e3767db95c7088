#include "impls/dat/party.h"

#include <string.h>

#include "impls/dat/names.h"
#include "impls/dat/registry.h"
#include "impls/dat/status.h"

enum {
    CONNECTION_EVD_LENGTH = 256,
    /* Devices report a maximum that they grant only without inline data or a deep queue. */
    MAX_SEGMENTS_ASKED = 16,
};

struct party party;

struct pf_status open_ia(void)
{
    DAT_IA_HANDLE ia;
    DAT_EVD_HANDLE async_evd;
    struct pf_status status = registry_open(host->name, &party.entry, &ia, &async_evd);
    if (failed(status))
        return blame_locked_memory(status, 0);
    party.ia = object_add(DAT_HANDLE_TYPE_IA, ia, "ia");
    party.async_evd = object_add(DAT_HANDLE_TYPE_EVD, async_evd, "async-evd");

    return called(DAT(ia_query, ia, &async_evd, DAT_IA_FIELD_ALL, &party.ia_attributes,
                      DAT_PROVIDER_FIELD_ALL, &party.provider));
}

static struct pf_status create_evd(struct object *ia, DAT_COUNT length, struct object *cno,
                                   DAT_EVD_FLAGS streams, const char *label, struct object **evd)
{
    DAT_EVD_HANDLE handle;
    native_name_next(label);
    struct pf_status status =
        called(DAT(evd_create, handle_of(ia), length, handle_of(cno), streams, &handle));
    if (!failed(status))
        *evd = object_add(DAT_HANDLE_TYPE_EVD, handle, label);
    return status;
}

struct pf_status party_open(const struct pf_party_spec *spec)
{
    party.zero_based = spec->addressing == PF_ADDRESSING_OFFSET;
    struct pf_status status = open_ia();
    if (failed(status))
        return status;
    host->opened(party.ia->handle);

    DAT_COUNT length = smaller(CONNECTION_EVD_LENGTH, party.ia_attributes.max_evd_qlen);
    status = create_evd(party.ia, length, NULL, DAT_EVD_CR_FLAG, "cr-evd", &party.cr_evd);
    if (failed(status))
        return status;
    return create_evd(party.ia, length, NULL, DAT_EVD_CONNECTION_FLAG, "connect-evd",
                      &party.connect_evd);
}

struct pf_status close_ia(struct object *ia, DAT_CLOSE_FLAGS flags)
{
    struct pf_status status = called(DAT(ia_close, handle_of(ia), flags));
    if (ia && !failed(status))
        ia->freed = true;
    return status;
}

/* An abrupt close destroys whatever is left, dat_ia_close(3DAT). */
struct pf_status party_close(void)
{
    struct pf_status status = success();
    for (struct object *object = newest_object(); object; object = object->older)
        if (object->type == DAT_HANDLE_TYPE_IA && !object->freed)
            status = close_ia(object, DAT_CLOSE_ABRUPT_FLAG);
    return status;
}

static const char *find_attribute(const DAT_NAMED_ATTR *list, DAT_COUNT count, const char *name)
{
    for (DAT_COUNT i = 0; list && i < count; i++)
        if (list[i].name && strcmp(list[i].name, name) == 0)
            return list[i].value;
    return NULL;
}

const char *named_attribute(const char *name)
{
    const char *value = find_attribute(party.provider.provider_specific_attr,
                                       party.provider.num_provider_specific_attr, name);
    if (!value)
        value = find_attribute(party.ia_attributes.transport_attr,
                               party.ia_attributes.num_transport_attr, name);
    return value ? value : "";
}

bool advertises(const char *name)
{
    return strcmp(named_attribute(name), "TRUE") == 0;
}

bool streams_merge(const DAT_PROVIDER_ATTR *provider, DAT_EVD_FLAGS streams)
{
    for (size_t i = 0; stream_names[i].word; i++)
        for (size_t j = 0; stream_names[j].word; j++)
            if (i != j && (streams & stream_names[i].value) && (streams & stream_names[j].value) &&
                !provider->evd_stream_merging_supported[i][j])
                return false;
    return true;
}

const DAT_PROVIDER *provider_table(void)
{
    /* Not from the IA's handle, which libdat2 replaces by an index. */
    return DAT_HANDLE_TO_PROVIDER(party.async_evd->handle);
}

DAT_COUNT segment_limit(DAT_COUNT of_the_ia)
{
    DAT_COUNT limit = smaller(party.ia_attributes.max_iov_segments_per_dto, MAX_SEGMENTS_ASKED);
    return of_the_ia > 0 ? smaller(limit, of_the_ia) : limit;
}

struct pf_status make_pz(const char *label, struct object **pz)
{
    struct object *ia = object_argument("ia", party.ia);
    DAT_PZ_HANDLE handle;
    native_name_next(label);
    struct pf_status status = called(DAT(pz_create, handle_of(ia), &handle));
    if (!failed(status))
        *pz = object_add(DAT_HANDLE_TYPE_PZ, handle, label);
    return checked(status);
}

struct pf_status make_evd(const char *label, DAT_COUNT length, DAT_EVD_FLAGS streams,
                          struct object **evd)
{
    return checked(create_evd(object_argument("ia", party.ia),
                              number_argument("length", NULL, length), object_argument("cno", NULL),
                              number_argument("streams", stream_names, streams), label, evd));
}

struct pf_status make_srq(const char *label, struct object *pz, DAT_COUNT depth,
                          struct object **srq)
{
    struct object *ia = object_argument("ia", party.ia);
    DAT_SRQ_ATTR attributes = {
        .max_recv_dtos = number_argument("max_recv_dtos", NULL, depth),
        .max_recv_iov = number_argument("max_recv_iov", NULL, segment_limit(0)),
        .low_watermark = DAT_SRQ_LW_DEFAULT,
    };
    DAT_SRQ_HANDLE handle;
    native_name_next(label);
    struct pf_status status =
        called(DAT(srq_create, handle_of(ia), handle_of(pz), &attributes, &handle));
    if (!failed(status))
        *srq = object_add(DAT_HANDLE_TYPE_SRQ, handle, label);
    return checked(status);
}

struct pf_status create_zone(void **zone)
{
    return make_pz(NULL, (struct object **)zone);
}

struct pf_status create_queue(void *zone, size_t depth, void **queue)
{
    (void)zone;
    DAT_EVD_FLAGS streams = DAT_EVD_DTO_FLAG | DAT_EVD_RMR_BIND_FLAG;
    if (!streams_merge(&party.provider, streams))
        streams = DAT_EVD_DTO_FLAG;
    DAT_COUNT length = smaller(depth, party.ia_attributes.max_evd_qlen);
    return blame_locked_memory(make_evd(NULL, length, streams, (struct object **)queue), 0);
}

struct pf_status create_pool(void *zone, size_t depth, void **pool)
{
    DAT_COUNT limit = party.ia_attributes.max_recv_per_srq;
    return make_srq(NULL, zone, limit > 0 ? smaller(depth, limit) : (DAT_COUNT)depth,
                    (struct object **)pool);
}

struct pf_status destroy(enum pf_kind kind, void *object)
{
    struct object *doomed = object;
    if (party.ia->freed || doomed->borrowed)
        return success();
    struct pf_status status = object_free(doomed);
    if (kind == PF_KIND_REGION && !failed(status) && doomed->lmr && !doomed->lmr->freed)
        status = object_free(doomed->lmr);
    return status;
}
