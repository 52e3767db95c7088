/* The page-list extension. The comments name the clauses of docs/page-lists.md. */
#include <stdlib.h>
#include <sys/param.h>
#include <unistd.h>

#include "impls/ref/dat/face.h"

/* A list that has passed its model's rules. */
struct ranges {
    struct iovec *list;
    size_t count;
    uint64_t pages; /* touched */
};

static DAT_RETURN refused(void)
{
    return invalid_argument(3);
}

static void add_range(struct ranges *ranges, DAT_PADDR address, DAT_VLEN length)
{
    ranges->list[ranges->count++] = (struct iovec){(void *)(uintptr_t)address, length};
}

static bool read_entries(const DAT_PL_LIST *list, uint64_t page, struct ranges *ranges)
{
    if (!list->entries)
        return false;
    for (DAT_COUNT i = 0; i < list->count; i++) {
        DAT_PADDR start = list->entries[i].address, end = start + list->entries[i].length;

        if (end <= start) /* Empty entry */
            return false;
        if (i > 0 && start % page != 0) /* Later entries */
            return false;
        if (i < list->count - 1 && end % page != 0) /* Entry ends */
            return false;
        add_range(ranges, start, end - start);
        ranges->pages += MIN((end - 1) / page - start / page + 1, MAX_PAGES + 1);
    }
    return true;
}

static bool read_pages(const DAT_PL_LIST *list, uint64_t page, struct ranges *ranges)
{
    uint64_t offset = list->first_byte_offset, left = list->length;

    if (!list->pages || left == 0 || offset >= page) /* Empty list; First-byte offset */
        return false;
    for (DAT_COUNT i = 0; i < list->count; i++, offset = 0) {
        uint64_t length = MIN(left, page - offset);

        if (list->pages[i] % page != 0) /* Aligned pages */
            return false;
        if (length > 0)
            add_range(ranges, list->pages[i] + offset, length);
        left -= length;
    }
    ranges->pages = list->count;
    return left == 0; /* Length */
}

/* The caller frees ranges->list, whatever the result. */
static DAT_RETURN read_list(const DAT_PL_LIST *list, struct ranges *ranges)
{
    uint64_t system_page = sysconf(_SC_PAGESIZE);
    uint64_t page = list->page_size ? list->page_size : system_page;

    if (page < system_page || !powerof2(page) || list->count < 1) /* Page size; Empty list */
        return refused();
    if (list->count > MAX_PAGES) /* Limit */
        return failure(DAT_INSUFFICIENT_RESOURCES, DAT_RESOURCE_MEMORY_REGION);
    ranges->list = calloc(list->count, sizeof(*ranges->list));
    if (!ranges->list)
        return out_of_memory();
    if (!(list->model == DAT_PL_MODEL_ENTRIES && read_entries(list, page, ranges)) &&
        !(list->model == DAT_PL_MODEL_PAGES && read_pages(list, page, ranges)))
        return refused();
    if (ranges->pages > MAX_PAGES)
        return failure(DAT_INSUFFICIENT_RESOURCES, DAT_RESOURCE_MEMORY_REGION);
    /* Offset of the iova */
    if (list->va_type == DAT_VA_TYPE_VA &&
        list->iova % page != (uintptr_t)ranges->list->iov_base % page)
        return refused();
    return DAT_SUCCESS;
}

static struct registration_request request_for(const DAT_PL_LIST *list, const struct ranges *ranges,
                                               DAT_MEM_PRIV_FLAGS privileges)
{
    return (struct registration_request){
        .list = ranges->list,
        .count = ranges->count,
        .privileges = privileges,
        .va_type = list->va_type,
        .virtual_address = list->va_type == DAT_VA_TYPE_VA ? list->iova : 0,
    };
}

static struct pz *find_pz(DAT_IA_HANDLE ia, DAT_PZ_HANDLE pz)
{
    return object_find_in(object_find(ia, DAT_HANDLE_TYPE_IA), pz, DAT_HANDLE_TYPE_PZ);
}

DAT_RETURN page_list_lmr_create(DAT_IA_HANDLE ia, DAT_PL_LMR_CREATE_ARGS *args)
{
    LOCKED;
    struct pz *pz = find_pz(ia, args->pz_handle);
    struct ranges ranges = {0};
    struct memory *lmr = NULL;
    DAT_RETURN status =
        pz ? read_list(&args->list, &ranges) : invalid_handle(DAT_INVALID_HANDLE_PZ);
    struct registration_request request = request_for(&args->list, &ranges, args->privileges);

    if (status == DAT_SUCCESS)
        status = lmr_register(pz, DAT_PL_MEM_TYPE_PAGE_LIST, &request, &lmr);
    free(ranges.list);
    if (lmr) {
        args->lmr_handle = lmr->object.handle;
        args->registration = registration_describe(lmr->current);
    }
    return status;
}

DAT_RETURN page_list_lmr_allocate(DAT_IA_HANDLE ia, DAT_PL_LMR_ALLOCATE_ARGS *args)
{
    LOCKED;
    struct pz *pz = find_pz(ia, args->pz_handle);

    if (!pz)
        return invalid_handle(DAT_INVALID_HANDLE_PZ);
    if (args->max_pages < 1)
        return refused();
    if (args->max_pages > MAX_PAGES)
        return failure(DAT_INSUFFICIENT_RESOURCES, DAT_RESOURCE_MEMORY_REGION);

    struct memory *lmr = memory_create(pz, DAT_HANDLE_TYPE_LMR);

    if (!lmr)
        return out_of_memory();
    lmr->type = DAT_PL_MEM_TYPE_PAGE_LIST;
    lmr->max_pages = args->max_pages;
    args->lmr_handle = lmr->object.handle;
    return DAT_SUCCESS;
}

/* State; Protection zone; Completion */
static DAT_RETURN check_change(const struct ep *ep, const struct memory *lmr, bool must_be_valid,
                               DAT_COMPLETION_FLAGS flags)
{
    if (!ep || !lmr)
        return invalid_handle(ep ? DAT_INVALID_HANDLE_LMR : DAT_INVALID_HANDLE_EP);
    if (lmr->max_pages == 0)
        return refused();
    if (lmr->pz != ep->links.pz)
        return failure(DAT_PROTECTION_VIOLATION, DAT_NO_SUBTYPE);
    if (must_be_valid && !memory_latest(lmr))
        return failure(DAT_INVALID_STATE, DAT_INVALID_STATE_LMR_FREE);
    if (must_be_valid ? lmr->object.users > 0 : memory_latest(lmr) != NULL)
        return failure(DAT_INVALID_STATE, DAT_INVALID_STATE_LMR_IN_USE);
    return dto_check_request(ep, flags);
}

DAT_RETURN page_list_fast_register(DAT_EP_HANDLE ep_handle, DAT_PL_FAST_REGISTER_ARGS *args)
{
    LOCKED;
    struct ep *ep = object_find(ep_handle, DAT_HANDLE_TYPE_EP);
    struct memory *lmr = object_find(args->lmr_handle, DAT_HANDLE_TYPE_LMR);
    struct ranges ranges = {0};
    struct registration *next = NULL;
    DAT_RETURN status = check_change(ep, lmr, false, args->completion_flags);

    if (status == DAT_SUCCESS)
        status = read_list(&args->list, &ranges);
    if (status == DAT_SUCCESS && ranges.pages > (uint64_t)lmr->max_pages) /* Capacity */
        status = refused();

    struct registration_request request = request_for(&args->list, &ranges, args->privileges);

    request.posted = true;
    if (status == DAT_SUCCESS)
        status = registration_create(lmr, &request, &next);
    free(ranges.list);
    if (status != DAT_SUCCESS)
        return status;
    args->registration = registration_describe(next);
    return change_post(ep, lmr, next, DAT_DTO_LMR_FMR, args->cookie, args->completion_flags);
}

DAT_RETURN page_list_invalidate(DAT_EP_HANDLE ep_handle, const DAT_PL_INVALIDATE_ARGS *args)
{
    LOCKED;
    struct ep *ep = object_find(ep_handle, DAT_HANDLE_TYPE_EP);
    struct memory *lmr = object_find(args->lmr_handle, DAT_HANDLE_TYPE_LMR);
    DAT_RETURN status = check_change(ep, lmr, true, args->completion_flags);

    if (status != DAT_SUCCESS)
        return status;
    return change_post(ep, lmr, NULL, DAT_DTO_LMR_INVALIDATE, args->cookie, args->completion_flags);
}
