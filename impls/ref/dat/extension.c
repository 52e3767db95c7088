/* dat_extension_op(): the IB extension's immediate data and atomics, and page lists. */
#include <stdarg.h>

#include "impls/ref/dat/face.h"

/* The arguments that all three IB operations have, in the middle of their lists. */
static void read_buffers(struct dto *dto, va_list *arguments)
{
    dto->segments = va_arg(*arguments, DAT_LMR_TRIPLET *);
    dto->cookie = va_arg(*arguments, DAT_DTO_COOKIE);
    dto->remote = va_arg(*arguments, DAT_RMR_TRIPLET *);
}

static DAT_RETURN post_write_with_data(DAT_EP_HANDLE ep, va_list *arguments)
{
    struct dto dto = {.operation = DAT_IB_DTO_RDMA_WRITE_IMMED,
                      .work = {.operation = REF_WRITE, .flags = REF_WITH_DATA}};

    dto.segment_count = va_arg(*arguments, DAT_COUNT);
    read_buffers(&dto, arguments);
    dto.work.data = va_arg(*arguments, DAT_UINT32);
    dto.flags = va_arg(*arguments, DAT_COMPLETION_FLAGS);
    return dto_post(ep, &dto);
}

static DAT_RETURN post_atomic(DAT_EP_HANDLE ep, bool swaps, va_list *arguments)
{
    struct dto dto = {.operation = swaps ? DAT_IB_DTO_CMP_SWAP : DAT_IB_DTO_FETCH_ADD,
                      .segment_count = 1,
                      .work.operation = swaps ? REF_COMPARE_SWAP : REF_FETCH_ADD};

    if (swaps)
        dto.work.compare = va_arg(*arguments, DAT_UINT64);
    dto.work.operand = va_arg(*arguments, DAT_UINT64);
    read_buffers(&dto, arguments);
    dto.flags = va_arg(*arguments, DAT_COMPLETION_FLAGS);
    return dto_post(ep, &dto);
}

static DAT_RETURN page_list_op(DAT_HANDLE handle, DAT_PL_OP operation, void *args)
{
    if (!args)
        return invalid_argument(3);
    switch (operation) {
    case DAT_PL_LMR_CREATE_OP:
        return page_list_lmr_create(handle, args);
    case DAT_PL_LMR_ALLOCATE_OP:
        return page_list_lmr_allocate(handle, args);
    case DAT_PL_FAST_REGISTER_OP:
        return page_list_fast_register(handle, args);
    default:
        return page_list_invalidate(handle, args);
    }
}

static DAT_RETURN dispatch(DAT_HANDLE handle, DAT_EXTENDED_OP operation, va_list *arguments)
{
    switch (operation) {
    case DAT_IB_RDMA_WRITE_IMMED_OP:
        return post_write_with_data(handle, arguments);
    case DAT_IB_FETCH_AND_ADD_OP:
    case DAT_IB_CMP_AND_SWAP_OP:
        return post_atomic(handle, operation == DAT_IB_CMP_AND_SWAP_OP, arguments);
    case DAT_PL_LMR_CREATE_OP:
    case DAT_PL_LMR_ALLOCATE_OP:
    case DAT_PL_FAST_REGISTER_OP:
    case DAT_PL_INVALIDATE_OP:
        return page_list_op(handle, operation, va_arg(*arguments, void *));
    default:
        return failure(DAT_NOT_IMPLEMENTED, DAT_NO_SUBTYPE);
    }
}

static DAT_RETURN extension_op(DAT_HANDLE handle, DAT_EXTENDED_OP operation, va_list given)
{
    va_list arguments;

    /* Only a copy's address can be passed on. */
    va_copy(arguments, given);

    DAT_RETURN status = dispatch(handle, operation, &arguments);

    va_end(arguments);
    return status;
}

void extension_install(DAT_PROVIDER *table)
{
    table->handle_extendedop_func = extension_op;
}
