/* Faults in registering a page list. */
#include "impls/faults/common/tools.h"
#include "impls/faults/dat/wrap.h"

static uint64_t first_byte(const struct page_list_call *call)
{
    return call->entries ? call->entries[0].address : call->list->first_byte_offset;
}

static uint64_t end_of_list(const struct page_list_call *call)
{
    if (!call->entries)
        return call->list->first_byte_offset + call->list->length;

    const DAT_PL_ENTRY *last = &call->entries[call->list->count - 1];

    return last->address + last->length;
}

static fault_status refuse_first_offset(struct page_list_call *call)
{
    return first_byte(call) % page_size() ? refusal(PF_INVALID) : real_page_list(call);
}

static fault_status refuse_partial_page(struct page_list_call *call)
{
    return end_of_list(call) % page_size() ? refusal(PF_INVALID) : real_page_list(call);
}

static fault_status sort_pages(struct page_list_call *call)
{
    for (DAT_COUNT i = 0; i < call->list->count; i++) {
        for (DAT_COUNT j = i + 1; j < call->list->count && (call->entries || call->pages); j++) {
            DAT_PADDR *one = call->entries ? &call->entries[i].address : &call->pages[i];
            DAT_PADDR *other = call->entries ? &call->entries[j].address : &call->pages[j];
            uint64_t distance = page_below(*one) - page_below(*other);

            if (page_below(*one) > page_below(*other)) {
                *one -= distance;
                *other += distance;
            }
        }
    }
    return real_page_list(call);
}

static fault_status assume_contiguous(struct page_list_call *call)
{
    for (DAT_COUNT i = 1; i < call->list->count; i++) {
        if (call->entries)
            call->entries[i].address = call->entries[i - 1].address + call->entries[i - 1].length;
        if (call->pages)
            call->pages[i] = call->pages[i - 1] + page_size();
    }
    return real_page_list(call);
}

static fault_status mend_entries(struct page_list_call *call)
{
    for (DAT_COUNT i = 0; i < call->list->count && call->pages; i++)
        call->pages[i] = page_below(call->pages[i]);
    for (DAT_COUNT i = 0; i < call->list->count && call->entries; i++) {
        DAT_PL_ENTRY *entry = &call->entries[i];
        uint64_t end = entry->address + entry->length;

        if (i > 0)
            entry->address = page_below(entry->address);
        entry->length = (i + 1 < call->list->count ? page_above(end) : end) - entry->address;
    }
    return real_page_list(call);
}

static fault_status fill_last_page(struct page_list_call *call)
{
    uint64_t rest = page_above(end_of_list(call)) - end_of_list(call);

    *(call->entries ? &call->entries[call->list->count - 1].length : &call->list->length) += rest;

    fault_status status = real_page_list(call);

    if (status == 0)
        call->registration->registered_size -= rest;
    return status;
}

static fault_status wrap_table(struct page_list_call *call)
{
    enum { TABLE = 512 };

    for (DAT_COUNT i = TABLE; i < call->list->count; i++) {
        if (call->entries)
            call->entries[i].address = page_below(call->entries[i % TABLE].address);
        if (call->pages)
            call->pages[i] = call->pages[i % TABLE];
    }
    return real_page_list(call);
}

const struct pf_fault page_list_faults[] = {
    {"page-list-refuses-first-offset", "A page list that starts inside a page is refused.",
     HOOKS(.page_list = refuse_first_offset)},
    {"page-list-refuses-partial-page", "A page list that ends inside a page is refused.",
     HOOKS(.page_list = refuse_partial_page)},
    {"page-list-contiguous", "Of a page list's addresses, only the first is used.",
     HOOKS(.page_list = assume_contiguous)},
    {"page-list-sorted", "A page list's pages are taken by address, not in list order.",
     HOOKS(.page_list = sort_pages)},
    {"page-list-mends-entries", "A misaligned page list is rounded to pages, not refused.",
     HOOKS(.page_list = mend_entries)},
    {"page-list-fills-last-page", "A page list's region reaches to the end of its last page.",
     HOOKS(.page_list = fill_last_page)},
    {"page-list-wraps-at-512", "After 512 pages, a list's first pages are used again.",
     HOOKS(.page_list = wrap_table)},
    {0},
};
