/*
 * Steps for a buffer that takes many messages: FI_MULTI_RECV in fi_msg(3). It completes many times,
 * and its release may or may not be an entry of its own, so the entries are summed up as facts.
 */
#include "impls/ofi/steps/steps.h"
#include "impls/ofi/transfer.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { MOST_MESSAGES = 32 };

struct buffer {
    struct ofi_own_operation own;
    struct {
        const uint8_t *start;
        size_t length;
        bool has_data;
        uint64_t data;
    } messages[MOST_MESSAGES];
    size_t count;
    struct ofi_entry latest; /* of a message */
    int64_t errors;
    int64_t cancelled;
    int64_t releases;
    int64_t after_release;
};

static void note_entry(struct ofi_own_operation *own, const struct ofi_entry *entry)
{
    struct buffer *buffer = (struct buffer *)own;
    uint64_t flags = entry->fields.flags;

    buffer->after_release += buffer->releases > 0;
    buffer->releases += (flags & FI_MULTI_RECV) != 0;
    buffer->errors += entry->failed;
    buffer->cancelled += entry->failed && entry->fields.err == FI_ECANCELED;
    if (!entry->failed && flags != FI_MULTI_RECV && buffer->count < MOST_MESSAGES) {
        buffer->latest = *entry;
        buffer->messages[buffer->count].start = entry->fields.buf;
        buffer->messages[buffer->count].has_data = flags & FI_REMOTE_CQ_DATA;
        buffer->messages[buffer->count].data = entry->fields.data;
        buffer->messages[buffer->count++].length = entry->fields.len;
    }
}

static struct pf_status post_buffer(void)
{
    const struct pf_value *range = ofi_host->argument("to");
    struct ofi_endpoint *endpoint = ofi_argument_endpoint("endpoint");

    if (!endpoint || !range || !range->segment)
        return ofi_bad_argument("to", "an endpoint, and a local range");
    struct buffer *buffer = ofi_allocate(sizeof *buffer);
    struct pf_operation *operation = &buffer->own.operation;

    operation->opcode = PF_OP_RECEIVE;
    operation->endpoint = endpoint;
    operation->segments[operation->segment_count++] = *range->segment;
    operation->signalled = ofi_number("signal", true);
    buffer->own.completed = note_entry;
    ofi_add_own_operation(&buffer->own);
    ofi_host->keep(ofi_host->argument("it")->text, buffer);
    return ofi_post_patiently(operation);
}

/* The one byte that a message consists of, -1 if it has several, or -2 if it lies outside. */
static int content_of(const struct buffer *buffer, size_t index)
{
    const struct pf_segment *whole = buffer->own.operation.segments;
    const uint8_t *start = buffer->messages[index].start;
    size_t length = buffer->messages[index].length;
    uintptr_t offset = (uintptr_t)start - (uintptr_t)whole->address;

    if (offset >= whole->length || length > whole->length - offset)
        return -2;
    return length > 0 && memcmp(start, start + 1, length - 1) == 0 ? *start : -1;
}

static struct buffer *find_buffer(void)
{
    struct buffer *buffer = ofi_argument_object("it", PF_KIND_NATIVE);

    return buffer && buffer->own.completed == note_entry ? buffer : NULL;
}

static struct pf_status no_buffer(void)
{
    return ofi_bad_argument("it", "the name that a multi_recv step gave");
}

static struct pf_status cancel_buffer(void)
{
    struct buffer *buffer = find_buffer();

    return buffer ? ofi_cancel_patiently(&buffer->own.operation) : no_buffer();
}

static struct pf_status sum_up(void)
{
    const struct buffer *buffer = find_buffer();
    size_t messages = ofi_number("messages", 0);
    int64_t releases = (int64_t)ofi_number("released", false);
    char text[MOST_MESSAGES * 64] = "";
    size_t used = 0;

    if (!buffer)
        return no_buffer();
    while ((buffer->count < messages || buffer->releases < releases) && !buffer->errors &&
           ofi_host->wait())
        continue;
    for (size_t i = 0; i < buffer->count; i++) {
        used += snprintf(text + used, sizeof text - used, "%s%zu-of-%d", i ? " " : "",
                         buffer->messages[i].length, content_of(buffer, i));
        if (buffer->messages[i].has_data)
            used += snprintf(text + used, sizeof text - used, "-with-%" PRIu64,
                             buffer->messages[i].data);
    }
    ofi_host->fact("flags", "%s", ofi_words(ofi_flags, buffer->latest.fields.flags).text);
    if (buffer->latest.has_source)
        ofi_report_source(buffer->latest.source);
    ofi_host->fact("contents", "%s", text);
    ofi_host->fact_number("count", (int64_t)buffer->count);
    ofi_host->fact_number("errors", buffer->errors);
    ofi_host->fact_number("cancelled", buffer->cancelled);
    ofi_host->fact_number("releases", buffer->releases);
    ofi_host->fact_number("after_release", buffer->after_release);
    return ofi_success();
}

const struct pf_native_step ofi_multi_receive_steps[] = {
    {"multi_recv", "to endpoint flags signal directed peer", post_buffer},
    {"multi_recv_cancel", "", cancel_buffer},
    {"multi_recv_wait", "messages released", sum_up},
    {0},
};
