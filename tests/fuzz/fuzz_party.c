/*
 * The party's end of the protocol: the input is all that a runner asks. The adapter here accepts
 * everything and touches each buffer that it is given, so a range that got past the checks shows.
 */
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include "runner/agent/party.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static struct pf_operation *outstanding;

static struct pf_status make(void **handle)
{
    *handle = arena_allocate(&party.arena, 1);
    return done;
}

static struct pf_status open_party(const struct pf_party_spec *spec)
{
    (void)spec;
    return done;
}

static struct pf_status create_queue(void *zone, size_t depth, void **queue)
{
    (void)zone, (void)depth;
    return make(queue);
}

static struct pf_status create_endpoint(const struct pf_endpoint_spec *spec, void **endpoint)
{
    (void)spec;
    return make(endpoint);
}

static struct pf_status create_region(const struct pf_region_spec *spec, void **region,
                                      struct pf_remote *remote)
{
    (void)remote;
    for (size_t i = 0; i < spec->segment_count; i++)
        memset(spec->segments[i].address, 1, spec->segments[i].length);
    return make(region);
}

static struct pf_status post(struct pf_operation *operation)
{
    outstanding = operation;
    return party.host.argument("flags") ? pf_harness_error("unknown") : done;
}

static bool take_completion(void *queue, struct pf_event *event)
{
    if (!queue || !outstanding)
        return false;
    event->context = outstanding;
    outstanding = NULL;
    return true;
}

static const struct pf_adapter adapter = {
    .api = "fuzz",
    .open = open_party,
    .create_zone = make,
    .create_queue = create_queue,
    .create_endpoint = create_endpoint,
    .create_region = create_region,
    .post = post,
    .poll = take_completion,
};

/* Large buffers are legal, but slow; the rest reach the machine, not the protocol. */
static bool is_worth_trying(const json_t *request)
{
    static const char *const sizes[] = {"size", "offset", "page"};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        int64_t size = number_at(request, sizes[i]);
        if (size > 65536 && size <= 1 << 30)
            return false;
    }
    return has_word("open lay-out create free address connect accept reject disconnect post native "
                    "fill inspect watch hold drain close arm",
                    " ", text_at(request, "op"));
}

static void end_party(void)
{
    for (size_t i = 0; i < party.objects.count; i++) {
        const struct mapping *mapping = &((struct party_object *)party.objects.items[i])->mapping;
        if (mapping->start)
            munmap(mapping->start, mapping->size);
    }
    json_decref(party.options);
    free(party.outbox.bytes);
    arena_release(&party.arena);
    party = (struct party){0};
    outstanding = NULL;
}

static const char *no_option(const char *key)
{
    (void)key;
    return NULL;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    party.adapter = &adapter;
    party.host.option = no_option;
    offer_arguments(&party.host);
    for (const char *at = (const char *)data, *end = at + size; at < end;) {
        const char *newline = memchr(at, '\n', (size_t)(end - at));
        json_t *request = json_loadb(at, (size_t)((newline ? newline : end) - at), 0, NULL);
        at = newline ? newline + 1 : end;
        if (is_worth_trying(request)) {
            party_answer(request);
            make_progress();
        }
        json_decref(request);
    }
    end_party();
    return 0;
}
