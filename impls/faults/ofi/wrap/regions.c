/* The three calls that register memory, into the normal form and back. */
#include "impls/faults/ofi/wrap/layer.h"

static const struct {
    enum pf_access access;
    uint64_t flags;
} rights[] = {{PF_ACCESS_LOCAL_READ, FI_SEND | FI_WRITE},
              {PF_ACCESS_LOCAL_WRITE, FI_RECV | FI_READ},
              {PF_ACCESS_REMOTE_READ, FI_REMOTE_READ},
              {PF_ACCESS_REMOTE_WRITE, FI_REMOTE_WRITE}};

static int issue(struct fid *domain, enum pf_form form, const struct fi_mr_attr *attr,
                 uint64_t flags, struct fid_mr **mr)
{
    const struct fi_ops_mr *calls = &real(domain)->mr;

    enter_provider();
    if (form == PF_FORM_MESSAGE)
        return leave_provider(calls->regattr(domain, attr, flags, mr));
    if (form == PF_FORM_VECTOR || attr->iov_count != 1)
        return leave_provider(calls->regv(domain, attr->mr_iov, attr->iov_count, attr->access,
                                          attr->offset, attr->requested_key, flags, mr,
                                          attr->context));
    return leave_provider(calls->reg(domain, attr->mr_iov->iov_base, attr->mr_iov->iov_len,
                                     attr->access, attr->offset, attr->requested_key, flags, mr,
                                     attr->context));
}

fault_status real_register(struct fault_registration *registration)
{
    const struct mr_call *call = registration->call;
    struct {
        struct fi_mr_attr attr;
        uint64_t newer_members[16]; /* a newer library reads on */
    } own = {.attr = *call->attr};
    struct vector vector;
    struct fid_mr *mr;

    to_vector(&registration->memory, &vector);
    own.attr.mr_iov = vector.iov;
    own.attr.iov_count = vector.count;
    own.attr.requested_key = registration->requested_key;
    for (size_t i = 0; i < sizeof(rights) / sizeof(*rights); i++) {
        bool wanted = registration->access & rights[i].access;

        if (wanted != !!(own.attr.access & rights[i].flags))
            own.attr.access = with_flag(own.attr.access, rights[i].flags, wanted);
    }

    int status = issue(registration->zone->handle, call->form, &own.attr, call->flags, &mr);

    if (status != 0)
        return status;
    registration->extent =
        (struct fault_range){registration->zero_based ? 0 : registration->memory.at[0].address,
                             total_length(&registration->memory), mr->key};
    registration->local_key = (uintptr_t)mr->mem_desc;

    struct fid_mr *copy = allocate(sizeof(*copy));

    *copy = *mr;
    add_region(registration, copy);
    wrap(registration->region);
    registration->region->ofi->fid = &mr->fid;
    return 0;
}

static int submit_region(struct fid *domain, enum pf_form form, const struct fi_mr_attr *attr,
                         uint64_t flags, struct fid_mr **mr)
{
    if (called_by_provider() || !attr || !attr->mr_iov || attr->iov_count > FAULT_MAX_RANGES)
        return issue(domain, form, attr, flags, mr);

    struct fault_object *zone = object_of(domain);
    struct fault_registration registration = {.zone = zone,
                                              .requested_key = attr->requested_key,
                                              .zero_based = zone->ofi->zero_based,
                                              .call = &(struct mr_call){form, attr, flags}};

    from_vector(&registration.memory, attr->mr_iov, NULL, attr->iov_count);
    for (size_t i = 0; i < sizeof(rights) / sizeof(*rights); i++)
        if (attr->access & rights[i].flags)
            registration.access |= rights[i].access;

    int status = on_register(&registration);

    if (status == 0) {
        *mr = registration.region->handle;
        (*mr)->key = registration.extent.key;
    }
    return status;
}

static int register_buffer(struct fid *domain, const void *buffer, size_t length, uint64_t access,
                           uint64_t offset, uint64_t key, uint64_t flags, struct fid_mr **mr,
                           void *context)
{
    struct iovec iov = {(void *)buffer, length};
    struct fi_mr_attr attr = {.mr_iov = &iov,
                              .iov_count = 1,
                              .access = access,
                              .offset = offset,
                              .requested_key = key,
                              .context = context};

    return submit_region(domain, PF_FORM_DEFAULT, &attr, flags, mr);
}

static int register_vector(struct fid *domain, const struct iovec *iov, size_t count,
                           uint64_t access, uint64_t offset, uint64_t key, uint64_t flags,
                           struct fid_mr **mr, void *context)
{
    struct fi_mr_attr attr = {.mr_iov = iov,
                              .iov_count = count,
                              .access = access,
                              .offset = offset,
                              .requested_key = key,
                              .context = context};

    return submit_region(domain, PF_FORM_VECTOR, &attr, flags, mr);
}

static int register_attributes(struct fid *domain, const struct fi_mr_attr *attr, uint64_t flags,
                               struct fid_mr **mr)
{
    return submit_region(domain, PF_FORM_MESSAGE, attr, flags, mr);
}

const struct ofi_calls region_calls = {
    .mr = {.reg = register_buffer, .regv = register_vector, .regattr = register_attributes},
};
