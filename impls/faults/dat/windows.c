/* Faults in binding RMRs, and in fast registration. */
#include "impls/faults/dat/wrap.h"

static bool is_bind(const struct fault_post *post)
{
    return post->opcode == PF_OP_BIND && total_length(&post->local) > 0;
}

static DAT_LMR_PARAM region_of(const struct fault_post *post)
{
    DAT_LMR_PARAM parameters = {0};

    next.lmr_query_func(post->dat.lmr, DAT_LMR_FIELD_ALL, &parameters);
    return parameters;
}

static fault_status bind_one_short(struct fault_post *post)
{
    if (is_bind(post) && post->local.at[0].length > page_size())
        post->local.at[0].length--;
    return real_post(post);
}

static fault_status bind_whole_region(struct fault_post *post)
{
    if (is_bind(post)) {
        DAT_LMR_PARAM region = region_of(post);

        post->local.at[0].address = region.registered_address;
        post->local.at[0].length = region.registered_size;
    }
    return real_post(post);
}

static fault_status clip_to_region(struct fault_post *post)
{
    if (is_bind(post)) {
        DAT_LMR_PARAM region = region_of(post);
        struct fault_range *range = &post->local.at[0];
        uint64_t room = region.registered_address + region.registered_size - range->address;

        if (range->length > room)
            range->length = room;
    }
    return real_post(post);
}

static fault_status forget_region_offset(struct fault_post *post)
{
    if (is_bind(post)) {
        uint64_t start = region_of(post).registered_address;

        if (post->local.at[0].address / page_size() > start / page_size() + 1)
            post->local.at[0].address -= start % page_size();
    }
    return real_post(post);
}

static fault_status inherit_rights(struct fault_post *post)
{
    if (is_bind(post))
        post->dat.privileges |= region_of(post).mem_priv &
                                (DAT_MEM_PRIV_REMOTE_READ_FLAG | DAT_MEM_PRIV_REMOTE_WRITE_FLAG);
    return real_post(post);
}

static fault_status keep_rights(struct fault_post *post)
{
    static unsigned granted;

    if (is_bind(post))
        post->dat.privileges = granted |= post->dat.privileges;
    return real_post(post);
}

/* A write of no bytes takes the request's place, and brings its cookie back in its turn. */
static DAT_RETURN only_complete(DAT_EP_HANDLE ep, DAT_DTO_COOKIE cookie)
{
    DAT_RMR_TRIPLET nowhere = {0};

    return next.ep_post_rdma_write_func(ep, 0, NULL, cookie, &nowhere, DAT_COMPLETION_DEFAULT_FLAG);
}

static fault_status succeed_in_name(const struct fault_post *post)
{
    return only_complete(post->endpoint->handle, (DAT_DTO_COOKIE){.as_ptr = post->context});
}

static fault_status keep_key(struct fault_post *post)
{
    static struct fault_range bound;

    if (!is_bind(post))
        return real_post(post);
    if (bound.address == post->local.at[0].address && bound.length == post->local.at[0].length) {
        *post->dat.rmr_context = bound.key;
        return succeed_in_name(post);
    }

    fault_status status = real_post(post);

    bound = post->local.at[0];
    bound.key = *post->dat.rmr_context;
    return status;
}

static fault_status overlook_zone(struct fault_post *post)
{
    if (is_bind(post) && post->dat.window->zone != post->endpoint->zone)
        return succeed_in_name(post);
    return real_post(post);
}

static fault_status free_siblings(struct fault_object *object)
{
    for (struct fault_object *other = next_held(PF_KIND_WINDOW, NULL); other;
         other = next_held(PF_KIND_WINDOW, other))
        if (other != object && other->exists && other->zone == object->zone &&
            object->kind == PF_KIND_WINDOW)
            real_destroy(other);
    return real_destroy(object);
}

/* The event of the last bind, which the next completion overtakes. */
static DAT_EVENT late_bind;

static DAT_RETURN dequeue_bind_late(DAT_EVD_HANDLE evd, DAT_EVENT *event)
{
    static bool overtaken;

    if (overtaken && late_bind.evd_handle == evd) {
        *event = late_bind;
        late_bind.evd_handle = DAT_HANDLE_NULL;
        overtaken = false;
        return DAT_SUCCESS;
    }

    DAT_RETURN status = next.evd_dequeue_func(evd, event);

    if (status != DAT_SUCCESS || event->event_number != DAT_RMR_BIND_COMPLETION_EVENT)
        return status;
    late_bind = *event;
    overtaken = next.evd_dequeue_func(evd, event) == DAT_SUCCESS;
    if (!overtaken)
        *event = late_bind;
    return DAT_SUCCESS;
}

static DAT_RETURN skip_invalidation(DAT_HANDLE handle, DAT_EXTENDED_OP op, va_list args)
{
    if (op != DAT_PL_INVALIDATE_OP)
        return next.handle_extendedop_func(handle, op, args);

    return only_complete(handle, va_arg(args, const DAT_PL_INVALIDATE_ARGS *)->cookie);
}

static fault_status ignore_page_size(struct page_list_call *call)
{
    call->list->page_size = 0;
    return real_page_list(call);
}

const struct pf_fault window_faults[] = {
    {"window-one-byte-short", "A window of more than a page lacks its last byte.",
     HOOKS(.post = bind_one_short)},
    {"window-covers-region", "A window covers all of its region.",
     HOOKS(.post = bind_whole_region)},
    {"bind-clipped-to-region", "A bind that runs past its region's end is cut short.",
     HOOKS(.post = clip_to_region)},
    {"window-forgets-region-offset",
     "Beyond two pages, a window is off by its region's offset into a page.",
     HOOKS(.post = forget_region_offset)},
    {"window-inherits-rights", "A window also has the remote rights of its region.",
     HOOKS(.post = inherit_rights)},
    {"rebind-keeps-rights", "A window keeps the rights of earlier binds.",
     HOOKS(.post = keep_rights)},
    {"rebind-keeps-key", "A bind to the same range again keeps the key.", HOOKS(.post = keep_key)},
    {"foreign-bind-succeeds", "A bind of a window of another zone completes with success.",
     HOOKS(.post = overlook_zone)},
    {"window-free-ends-siblings", "Freeing a window ends the other windows of its zone.",
     HOOKS(.destroy = free_siblings)},
    {"bind-completes-late", "A bind completes after the request that follows it.",
     HOOKS(DAT_CALLS(.evd_dequeue_func = dequeue_bind_late))},
    {"invalidate-does-nothing", "An invalidation completes, and leaves its LMR as it was.",
     HOOKS(DAT_CALLS(.handle_extendedop_func = skip_invalidation))},
    {"page-list-ignores-page-size", "A page list's page size is taken to be the system's.",
     HOOKS(.page_list = ignore_page_size)},
    {0},
};
