/* Every handle starts with a pointer to the one DAT_PROVIDER, so that table is changed in place. */
#include "impls/faults/dat/wrap/layer.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>

DAT_PROVIDER real, next;

fault_status refusal(enum pf_code code)
{
    switch (code) {
    case PF_AGAIN:
    case PF_NO_RESOURCES:
        return DAT_CLASS_ERROR | DAT_INSUFFICIENT_RESOURCES;
    case PF_BUSY:
        return DAT_CLASS_ERROR | DAT_INVALID_STATE;
    case PF_INVALID:
        return DAT_CLASS_ERROR | DAT_INVALID_PARAMETER;
    case PF_LOCAL_ACCESS:
    case PF_REMOTE_ACCESS:
        return DAT_CLASS_ERROR | DAT_PROTECTION_VIOLATION;
    case PF_LENGTH:
        return DAT_CLASS_ERROR | DAT_LENGTH_ERROR;
    case PF_UNSUPPORTED:
        return DAT_CLASS_ERROR | DAT_MODEL_NOT_SUPPORTED;
    default:
        return DAT_CLASS_ERROR | DAT_INTERNAL_ERROR;
    }
}

DAT_RETURN real_extension(DAT_HANDLE handle, DAT_EXTENDED_OP op, ...)
{
    va_list args;

    va_start(args, op);
    DAT_RETURN status = real.handle_extendedop_func(handle, op, args);
    va_end(args);
    return status;
}

static DAT_RETURN extension(DAT_HANDLE handle, DAT_EXTENDED_OP op, va_list args)
{
    DAT_RETURN status;

    if (region_extension(handle, op, args, &status))
        return status;
    if (watches_transfers() && post_extension(handle, op, args, &status))
        return status;
    return real.handle_extendedop_func(handle, op, args);
}

/* The consumer's IA handle is an index, which only the libdat2 that gave it out can look up. */
static DAT_PROVIDER *provider_of(DAT_IA_HANDLE ia)
{
    void *library = dlopen("libdat2.so.2", RTLD_NOW | RTLD_NOLOAD);
    DAT_RETURN(*look_up)
    (DAT_IA_HANDLE, DAT_IA_HANDLE *) = library ? dlsym(library, "dats_get_ia_handle") : NULL;
    DAT_IA_HANDLE own;

    return look_up && look_up(ia, &own) == DAT_SUCCESS ? DAT_HANDLE_TO_PROVIDER(own) : NULL;
}

/* A provider may have declared its table const. */
static bool make_writable(DAT_PROVIDER *table)
{
    uintptr_t start = (uintptr_t)table & ~(page_size() - 1);

    return mprotect((void *)start, (uintptr_t)(table + 1) - start, PROT_READ | PROT_WRITE) == 0;
}

void seed_dat(const struct fault_hooks *chosen, void *root)
{
    if (hooks)
        return;

    DAT_PROVIDER *table = provider_of(root);

    if (!table || !make_writable(table)) {
        fputs("cannot wrap the provider: its table is out of reach\n", stderr);
        abort();
    }
    hooks = chosen;
    real = next = *table;
    overlay(&next, &object_calls, sizeof(next));
    if (watches_transfers())
        overlay(&next, &post_calls, sizeof(next));
    if (watches_transfers() || hooks->polled || hooks->dat_event)
        overlay(&next, &event_calls, sizeof(next));
    if (real.handle_extendedop_func)
        next.handle_extendedop_func = extension;

    *table = next;
    if (hooks->dat)
        overlay(table, hooks->dat, sizeof(*table));
}
