/*
 * The objects stay the provider's own, and only their pointers to tables change. So whatever takes
 * a fid, as a bind does, needs no translation. Only regions, which nothing binds to, are copies.
 */
#include "impls/faults/ofi/wrap/layer.h"

#include <string.h>

uint32_t api_version;

static _Thread_local bool callers_thread;
static _Thread_local unsigned depth;

void enter_provider(void)
{
    depth++;
}

fault_status leave_provider(fault_status status)
{
    depth--;
    return status;
}

bool called_by_provider(void)
{
    return depth > 0 || !callers_thread;
}

const struct ofi_calls *real(const void *fid)
{
    return &object_of(fid)->ofi->real;
}

const struct ofi_calls *next(const void *fid)
{
    return &object_of(fid)->ofi->next;
}

fault_status refusal(enum pf_code code)
{
    static const int errors[PF_HARNESS + 1] = {
        [PF_AGAIN] = FI_EAGAIN,        [PF_BUSY] = FI_EBUSY,           [PF_INVALID] = FI_EINVAL,
        [PF_LOCAL_ACCESS] = FI_EACCES, [PF_REMOTE_ACCESS] = FI_EACCES, [PF_LENGTH] = FI_ETRUNC,
        [PF_FLUSHED] = FI_ECANCELED,   [PF_NO_RECEIVE] = FI_ENORX,     [PF_KEY_IN_USE] = FI_ENOKEY,
        [PF_UNSUPPORTED] = FI_ENOSYS,  [PF_NO_RESOURCES] = FI_ENOMEM,  [PF_OTHER] = FI_EIO};

    return -errors[code];
}

/* All of the layer's entries that the party's fault needs. */
static struct ofi_calls layer;

/* `slot` is where the object points to a table, which lies at `offset` in a struct ofi_calls. */
static void wrap_table(struct ofi_object *object, void *slot, size_t offset, size_t size)
{
    char *real_table = (char *)&object->real + offset;
    char *next_table = (char *)&object->next + offset;
    char *shown_table = (char *)&object->shown + offset;
    const size_t *own; /* every table starts with its size */

    memcpy(&own, slot, sizeof(own));
    if (!own || (const char *)own == shown_table)
        return;
    /* Some providers leave the size at 0. A newer library's later entries are cut off. */
    if (*own != 0 && *own < size)
        size = *own;
    memcpy(real_table, own, size);
    memcpy(real_table, &size, sizeof(size));

    memcpy(next_table, real_table, size);
    for (size_t at = sizeof(size_t); at < size; at += sizeof(void *))
        if (memcmp(real_table + at, &(void *){NULL}, sizeof(void *)) != 0)
            overlay(next_table + at, (char *)&layer + offset + at, sizeof(void *));

    memcpy(shown_table, next_table, size);
    if (hooks->ofi)
        overlay(shown_table, (const char *)hooks->ofi + offset, size);
    memcpy(slot, &shown_table, sizeof(shown_table));
}

#define TABLE(name) offsetof(struct ofi_calls, name), sizeof(layer.name)

void wrap(struct fault_object *object)
{
    struct fid *fid = object->handle;
    struct fid_ep *ep = object->handle;

    if (!object->ofi) {
        object->ofi = allocate(sizeof(*object->ofi));
        object->ofi->fid = fid;
    }

    struct ofi_object *own = object->ofi;

    wrap_table(own, &fid->ops, TABLE(fid));
    switch (fid->fclass) {
    case FI_CLASS_FABRIC:
        wrap_table(own, &((struct fid_fabric *)fid)->ops, TABLE(fabric));
        break;
    case FI_CLASS_DOMAIN:
        wrap_table(own, &((struct fid_domain *)fid)->ops, TABLE(domain));
        wrap_table(own, &((struct fid_domain *)fid)->mr, TABLE(mr));
        break;
    case FI_CLASS_AV:
        wrap_table(own, &((struct fid_av *)fid)->ops, TABLE(av));
        break;
    case FI_CLASS_EQ:
        wrap_table(own, &((struct fid_eq *)fid)->ops, TABLE(eq));
        break;
    case FI_CLASS_CQ:
        wrap_table(own, &((struct fid_cq *)fid)->ops, TABLE(cq));
        break;
    case FI_CLASS_CNTR:
        wrap_table(own, &((struct fid_cntr *)fid)->ops, TABLE(cntr));
        break;
    case FI_CLASS_PEP:
        wrap_table(own, &((struct fid_pep *)fid)->ops, TABLE(ep));
        wrap_table(own, &((struct fid_pep *)fid)->cm, TABLE(cm));
        break;
    default:
        break;
    }
    if (object->kind == PF_KIND_ENDPOINT || object->kind == PF_KIND_POOL) {
        wrap_table(own, &ep->ops, TABLE(ep));
        wrap_table(own, &ep->cm, TABLE(cm));
        wrap_table(own, &ep->msg, TABLE(msg));
        wrap_table(own, &ep->tagged, TABLE(tagged));
        wrap_table(own, &ep->rma, TABLE(rma));
        wrap_table(own, &ep->atomic, TABLE(atomic));
        wrap_table(own, &ep->collective, TABLE(collective));
    }
}

void adopt_thread_ofi(void)
{
    callers_thread = true;
}

void seed_ofi(const struct fault_hooks *chosen, void *root)
{
    struct fault_object *fabric = add_object(PF_KIND_NATIVE, root, NULL);

    hooks = chosen;
    adopt_thread_ofi();
    api_version = ((struct fid_fabric *)root)->api_version;

    overlay(&layer, &object_calls, sizeof(layer));
    overlay(&layer, &region_calls, sizeof(layer));
    if (watches_transfers()) {
        overlay(&layer, &message_calls, sizeof(layer));
        overlay(&layer, &rma_calls, sizeof(layer));
        overlay(&layer, &atomic_calls, sizeof(layer));
    }
    if (watches_transfers() || hooks->polled)
        overlay(&layer, &queue_calls, sizeof(layer));
    wrap(fabric);
    hand_over(fabric);
}

void answered_ofi(const struct fault_hooks *chosen, const void *hints, void *answers)
{
    static struct fi_tx_attr any_transmits;
    static struct fi_rx_attr any_receives;
    static struct fi_ep_attr any_endpoint;
    static struct fi_domain_attr any_domain;
    struct fi_info whole = *(const struct fi_info *)hints;

    /* A part that the hints lack asks for nothing. */
    whole.tx_attr = whole.tx_attr ? whole.tx_attr : &any_transmits;
    whole.rx_attr = whole.rx_attr ? whole.rx_attr : &any_receives;
    whole.ep_attr = whole.ep_attr ? whole.ep_attr : &any_endpoint;
    whole.domain_attr = whole.domain_attr ? whole.domain_attr : &any_domain;
    for (struct fi_info *info = answers; info && chosen->ofi_info; info = info->next)
        chosen->ofi_info(&whole, info);
}
