/*
 * A libdat2 for `lib=` that charges registrations to the locked-memory limit, as a device's driver
 * does: each one in whole pages, however they overlap. All other calls are those of the real
 * libdat2, to which it is linked. The kernel keeps the account, by mappings that nothing touches.
 */
#include <dat2/udat.h>
#include <dlfcn.h>
#include <stdbool.h>
#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

#define REAL(call) ((__typeof__(call) *)dlsym(RTLD_NEXT, #call))

/* A device's queues are locked too. */
enum { QUEUE_BYTES = 1 << 20, MOST_REGIONS = 1 << 16 };

static struct charge {
    DAT_LMR_HANDLE lmr;
    void *mapping;
    size_t bytes;
} charges[MOST_REGIONS];
static size_t charge_count;

static bool charge(DAT_LMR_HANDLE lmr, size_t bytes)
{
    void *mapping = mmap(NULL, bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_LOCKED, -1, 0);
    if (mapping == MAP_FAILED || charge_count == MOST_REGIONS)
        return false;
    charges[charge_count++] = (struct charge){lmr, mapping, bytes};
    return true;
}

DAT_RETURN dat_lmr_create(DAT_IA_HANDLE ia, DAT_MEM_TYPE type, DAT_REGION_DESCRIPTION region,
                          DAT_VLEN length, DAT_PZ_HANDLE zone, DAT_MEM_PRIV_FLAGS privileges,
                          DAT_VA_TYPE addressing, DAT_LMR_HANDLE *lmr, DAT_LMR_CONTEXT *local_key,
                          DAT_RMR_CONTEXT *remote_key, DAT_VLEN *registered_length,
                          DAT_VADDR *registered_address)
{
    DAT_RETURN result =
        REAL(dat_lmr_create)(ia, type, region, length, zone, privileges, addressing, lmr, local_key,
                             remote_key, registered_length, registered_address);
    if (result != DAT_SUCCESS || type != DAT_MEM_TYPE_VIRTUAL || !length)
        return result;
    size_t offset = (uintptr_t)region.for_va % (size_t)getpagesize();
    if ((charge_count || charge(DAT_HANDLE_NULL, QUEUE_BYTES)) && charge(*lmr, offset + length))
        return DAT_SUCCESS;
    dat_lmr_free(*lmr);
    return DAT_CLASS_ERROR | DAT_INSUFFICIENT_RESOURCES | DAT_RESOURCE_MEMORY;
}

DAT_RETURN dat_lmr_free(DAT_LMR_HANDLE lmr)
{
    DAT_RETURN result = REAL(dat_lmr_free)(lmr);
    for (size_t i = 0; result == DAT_SUCCESS && i < charge_count; i++) {
        if (charges[i].lmr == lmr) {
            munmap(charges[i].mapping, charges[i].bytes);
            charges[i] = charges[--charge_count];
            break;
        }
    }
    return result;
}
