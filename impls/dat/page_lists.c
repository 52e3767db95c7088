#include "impls/dat/page_lists.h"

#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#include "impls/dat/dat_page_list.h"
#include "impls/dat/memory.h"
#include "impls/dat/names.h"
#include "impls/dat/party.h"
#include "impls/dat/post.h"
#include "impls/dat/status.h"

/* `entries` and `pages` have room for every segment. */
static DAT_PL_LIST list_for(const struct pf_region_spec *spec, DAT_VA_TYPE va_type,
                            DAT_PL_ENTRY *entries, DAT_PADDR *pages)
{
    DAT_PL_LIST list = {.count = number_argument("count", NULL, (int64_t)spec->segment_count),
                        .page_size = number_argument("page_size", NULL, 0),
                        .va_type = va_type};
    for (size_t i = 0; i < spec->segment_count; i++) {
        pages[i] = (uintptr_t)spec->segments[i].address;
        entries[i] = (DAT_PL_ENTRY){pages[i], spec->segments[i].length};
        list.length += entries[i].length;
    }
    list.iova = pages[0] + number_argument("iova_shift", NULL, 0);
    if (spec->layout == PF_LAYOUT_PAGE_LIST) {
        list.model = DAT_PL_MODEL_ENTRIES;
        list.entries = entries;
        return list;
    }
    DAT_VLEN offset = pages[0] % sysconf(_SC_PAGESIZE);
    pages[0] += number_argument("first_page_shift", NULL, 0) - offset;
    list.model = DAT_PL_MODEL_PAGES;
    list.pages = pages;
    list.first_byte_offset = number_argument("first_byte_offset", NULL, (int64_t)offset);
    list.length = number_argument("length", NULL, (int64_t)list.length);
    return list;
}

/* A list may be wrong in any way that keeps it to the party's own pages. */
static bool stays_inside(const DAT_PL_LIST *list, size_t room)
{
    size_t page = sysconf(_SC_PAGESIZE);
    if (list->count > 0 && (size_t)list->count > room)
        return false;
    for (DAT_COUNT i = 0; list->pages && i < list->count; i++)
        if (!host->owns((void *)list->pages[i], list->page_size > page ? list->page_size : page))
            return false;
    return true;
}

static struct extent extent_for(const DAT_PL_LIST *list, DAT_MEM_PRIV_FLAGS privileges,
                                const DAT_PL_REGISTRATION *registration)
{
    struct extent extent = {
        .lmr_context = registration->lmr_context,
        .rmr_context = registration->rmr_context,
        .base = list->va_type == DAT_VA_TYPE_ZB ? 0 : list->iova,
        .length = list->length,
        .privileges = privileges,
        .registered_address = registration->registered_address,
        .registered_size = registration->registered_size,
    };
    host->fact_number("bytes_before", (int64_t)(extent.base - extent.registered_address));
    host->fact_number("registered_size", (int64_t)extent.registered_size);
    host->fact_number("rmr_context", extent.rmr_context);
    return extent;
}

static struct pf_status create(const struct pf_region_spec *spec, const DAT_PL_LIST *list,
                               struct object **lmr)
{
    DAT_PL_LMR_CREATE_ARGS arguments = {.pz_handle = handle_of(spec->zone),
                                        .list = *list,
                                        .privileges = privileges_for(spec->access)};
    struct pf_status status = called(DAT_EXTENSION(
        NATIVE_TRACED, dat_pl_lmr_create, party.ia->handle, DAT_PL_LMR_CREATE_OP, &arguments));
    if (!failed(status)) {
        *lmr = object_add(DAT_HANDLE_TYPE_LMR, arguments.lmr_handle, NULL);
        (*lmr)->extent = extent_for(list, arguments.privileges, &arguments.registration);
    }
    return status;
}

/* Without an operation, the request's success is suppressed. */
static struct pf_status fast_register(struct object *lmr, const DAT_PL_LIST *list, unsigned access,
                                      struct pf_operation *operation)
{
    struct object *endpoint = object_argument("ep", NULL);
    DAT_PL_FAST_REGISTER_ARGS arguments = {
        .lmr_handle = handle_of(lmr),
        .list = *list,
        .privileges = privileges_for(access),
        .cookie = cookie_for(operation),
        .completion_flags = operation ? DAT_COMPLETION_DEFAULT_FLAG : DAT_COMPLETION_SUPPRESS_FLAG,
    };
    struct pf_status status =
        called(DAT_EXTENSION(NATIVE_TRACED, dat_pl_post_fast_register, handle_of(endpoint),
                             DAT_PL_FAST_REGISTER_OP, &arguments));
    if (lmr && !failed(status)) {
        host->fact_number("new_context",
                          arguments.registration.lmr_context != lmr->extent.lmr_context);
        lmr->extent = extent_for(list, arguments.privileges, &arguments.registration);
    }
    return status;
}

/* Cuts the segments at each page boundary. The caller frees the result's segments. */
static struct pf_region_spec page_by_page(const struct pf_region_spec *spec)
{
    size_t page = sysconf(_SC_PAGESIZE);
    size_t most = 0;
    for (size_t i = 0; i < spec->segment_count; i++)
        most += spec->segments[i].length / page + 2;

    struct pf_segment *parts = allocate(most * sizeof(*parts));
    struct pf_region_spec cut = *spec;
    cut.segments = parts;
    cut.segment_count = 0;
    for (size_t i = 0; i < spec->segment_count; i++) {
        for (struct pf_segment rest = spec->segments[i]; rest.length;) {
            struct pf_segment *part = &parts[cut.segment_count++];
            *part = rest;
            part->length = smaller(rest.length, page - (uintptr_t)rest.address % page);
            rest.address = (char *)rest.address + part->length;
            rest.length -= part->length;
        }
    }
    return cut;
}

static struct pf_status submit(const struct pf_region_spec *spec, DAT_VA_TYPE va_type,
                               struct object **lmr, struct pf_operation *operation)
{
    DAT_PL_ENTRY *entries = allocate((spec->segment_count + 1) * sizeof(*entries));
    DAT_PADDR *pages = allocate((spec->segment_count + 1) * sizeof(*pages));
    DAT_PL_LIST list = list_for(spec, va_type, entries, pages);
    struct pf_status status;
    if (!stays_inside(&list, spec->segment_count))
        status = pf_harness_error("the page list reaches outside the party's buffers");
    else if (*lmr || operation)
        status = fast_register(*lmr, &list, spec->access, operation);
    else
        status = create(spec, &list, lmr);
    free(pages);
    free(entries);
    return checked(status);
}

static struct pf_status register_as_listed(const struct pf_region_spec *spec, DAT_VA_TYPE va_type,
                                           struct object **lmr)
{
    struct object *allocated = object_argument("fast", NULL);
    if (!allocated)
        return submit(spec, va_type, lmr, NULL);
    struct pf_status status = submit(spec, va_type, &allocated, NULL);
    if (!failed(status)) {
        /* A record of its own keeps this registration's contexts when the next one comes. */
        *lmr = object_add(DAT_HANDLE_TYPE_LMR, allocated->handle, NULL);
        (*lmr)->extent = allocated->extent;
        (*lmr)->borrowed = true;
    }
    return status;
}

struct pf_status register_page_list(const struct pf_region_spec *spec, DAT_VA_TYPE va_type,
                                    struct object **lmr)
{
    if (!number_argument("each_page", NULL, false))
        return register_as_listed(spec, va_type, lmr);
    struct pf_region_spec cut = page_by_page(spec);
    struct pf_status status = register_as_listed(&cut, va_type, lmr);
    free((void *)cut.segments);
    return status;
}

struct pf_status post_fast_register(struct object *lmr, const struct pf_region_spec *spec,
                                    struct pf_operation *operation)
{
    operation->endpoint = object_argument("ep", NULL);
    operation->signalled = true;
    return submit(spec, DAT_VA_TYPE_VA, &lmr, operation);
}

struct pf_status allocate_lmr(const char *label, struct object *pz, DAT_COUNT max_pages)
{
    DAT_PL_LMR_ALLOCATE_ARGS arguments = {.pz_handle = handle_of(pz), .max_pages = max_pages};
    struct pf_status status = called(DAT_EXTENSION(
        NATIVE_TRACED, dat_pl_lmr_allocate, party.ia->handle, DAT_PL_LMR_ALLOCATE_OP, &arguments));
    if (!failed(status))
        object_add(DAT_HANDLE_TYPE_LMR, arguments.lmr_handle, label);
    return status;
}

struct pf_status post_invalidate(struct object *lmr, struct pf_operation *operation)
{
    operation->endpoint = object_argument("ep", NULL);
    operation->signalled = true;
    DAT_PL_INVALIDATE_ARGS arguments = {.lmr_handle = handle_of(lmr),
                                        .cookie = cookie_for(operation)};
    return called(DAT_EXTENSION(NATIVE_TRACED, dat_pl_post_invalidate,
                                handle_of(operation->endpoint), DAT_PL_INVALIDATE_OP, &arguments));
}
