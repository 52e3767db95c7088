/*
 * A libFuzzer target: the input is what a peer sends to the reference's engine, from the MPA
 * request on. The endpoint has regions, receives and requests in flight, all in heap blocks of
 * their exact size, so AddressSanitizer sees any byte that strays. Closed regions must stay as they
 * were, and every piece of work must complete exactly once.
 *
 * The first byte holds options, and the second the size of the pieces in which the stream arrives.
 */
#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <sys/socket.h>
#include <unistd.h>

#include "impls/ref/engine/connection.h"
#include "impls/ref/engine/region.h"
#include "impls/ref/wire/bytes.h"
#include "impls/ref/wire/mpa.h"

enum {
    GOOD_START = 1 << 0, /* the target supplies the MPA request, so that the input is FPDUs */
    CRC = 1 << 1,        /* and mends their CRCs, which a fuzzer cannot guess */
    HOLD = 1 << 2,       /* and truncate, as the OFI face does */
    DATA_TAKES_RECEIVE = 1 << 3,
    POST_REQUESTS = 1 << 4,
    NEVER_READ = 1 << 5,
    LOSE_REGION = 1 << 6, /* half way */
    GRACEFUL = 1 << 7,
};
enum { OPEN_KEY, WINDOW_KEY, READ_ONLY_KEY, FOREIGN_KEY, REGIONS };
enum { EXTENTS = 3, EXTENT_SIZE = 45, ALL_RIGHTS = 2 * REF_REMOTE_INVALIDATE - 1 };

static struct ref_engine *engine;
static struct ref_listener *listener;
static struct ref_request *request;
static struct ref_endpoint *endpoint;
static struct iovec memory[REGIONS][EXTENTS];
static int outstanding;
static bool accepted;

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void on_completion(void *context, const struct ref_completion *completion)
{
    (void)context;
    outstanding -= completion->work != NULL;
    assert(outstanding >= 0);
}

static void on_event(void *context, enum ref_event event, const void *private_data, size_t size)
{
    (void)context, (void)private_data, (void)size;
    assert(event == REF_ESTABLISHED || outstanding == 0);
}

static void on_request(void *context, struct ref_request *arrived)
{
    (void)context;
    request = arrived;
}

static void open_once(void)
{
    union ref_address loopback;

    if (engine)
        return;
    ref_address_parse(&loopback, "127.0.0.1");
    if (ref_engine_open(&engine) || ref_listen(engine, &loopback, on_request, NULL, &listener))
        abort();
    for (int i = 0; i < REGIONS * EXTENTS; i++)
        memory[i / EXTENTS][i % EXTENTS] = (struct iovec){calloc(1, EXTENT_SIZE), EXTENT_SIZE};
}

static struct ref_region *register_region(uint32_t key)
{
    struct ref_region_attr attr = {
        .domain = key == FOREIGN_KEY ? NULL : &engine,
        .access = key == READ_ONLY_KEY ? REF_REMOTE_READ : ALL_RIGHTS,
        .base = key == WINDOW_KEY ? UINT64_MAX - EXTENTS * EXTENT_SIZE + 1 : 0,
        .key_is_chosen = true,
        .key = key,
    };
    struct ref_region *region;

    if (ref_region_register(engine, &attr, memory[key], EXTENTS, &region))
        abort();
    return region;
}

static void post(enum ref_operation operation, unsigned flags)
{
    bool is_atomic = operation == REF_FETCH_ADD;
    struct ref_segment segments[] = {{40, 8, OPEN_KEY}, {100, 35, OPEN_KEY}};
    struct ref_work work = {.operation = operation,
                            .flags = flags,
                            .segments = segments,
                            .segment_count = is_atomic ? 1 : 2};

    outstanding++;
    if (ref_post(endpoint, &work))
        outstanding--;
}

static void progress(unsigned options)
{
    ref_engine_progress(engine);
    if (!request || ref_accept(request, endpoint, NULL, 0))
        return;
    request = NULL;
    accepted = true;
    post(REF_RECEIVE, 0);
    post(REF_RECEIVE, 0);
    if (options & POST_REQUESTS) {
        post(REF_READ, 0);
        post(REF_FETCH_ADD, 0);
        post(REF_BARRIER, 0);
        post(REF_WRITE, REF_WITH_DATA | REF_DELIVERED);
        post(REF_SEND, REF_FENCE | REF_DELIVERED);
    }
}

static void mend_crcs(uint8_t *stream, size_t size)
{
    for (size_t at = 0; at + MPA_LENGTH_FIELD <= size;) {
        size_t ulpdu_size = get_field(&(const uint8_t *){stream + at}, MPA_LENGTH_FIELD);
        struct iovec covered = {stream + at, MPA_LENGTH_FIELD + ulpdu_size};

        at += covered.iov_len;
        if (at + mpa_trailer_size(ulpdu_size) > size)
            return;
        at += mpa_encode_trailer(&covered, 1, true, stream + at);
    }
}

/* What happens at this end while the peer talks. */
static void intervene(unsigned options, struct ref_region *regions[REGIONS])
{
    if (accepted)
        post(REF_RECEIVE, 0);
    if (options & LOSE_REGION)
        regions[OPEN_KEY]->attr.disabled = true;
    if (options & GRACEFUL)
        ref_disconnect(endpoint, true);
}

static void converse(unsigned options, size_t piece, const uint8_t *stream, size_t size,
                     struct ref_region *regions[REGIONS])
{
    static const char good_request[] = "MPA ID Req Frame\x00\x01\x00\x00";
    char answer[4096];
    int pair[2];

    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, pair))
        abort();
    setsockopt(pair[1], SOL_SOCKET, SO_SNDBUF, &(int){1}, sizeof(int));
    if (options & GOOD_START)
        send(pair[0], good_request, MPA_FRAME_HEADER, 0);
    ref_listener_adopt(listener, pair[1]);
    progress(options);
    for (size_t at = 0; at < size; at += piece) {
        if (send(pair[0], stream + at, MIN(piece, size - at), MSG_NOSIGNAL) < 0)
            break;
        progress(options);
        if (at <= size / 2 && size / 2 < at + piece)
            intervene(options, regions);
        if (!(options & NEVER_READ))
            recv(pair[0], answer, sizeof(answer), 0);
    }
    close(pair[0]);
    progress(options);
    ref_disconnect(endpoint, false);
    ref_engine_progress(engine);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const struct ref_callbacks callbacks = {.completed = on_completion, .event = on_event};
    static const uint8_t zeros[EXTENT_SIZE];
    struct ref_region *regions[REGIONS];

    if (size < 3)
        return 0;

    unsigned options = data[0];
    uint8_t *stream = memcpy(malloc(size - 2), data + 2, size - 2);
    struct ref_endpoint_attr attr = {.callbacks = &callbacks,
                                     .domain = &engine,
                                     .max_reads = 2,
                                     .crc = options & CRC,
                                     .hold_without_receive = options & HOLD,
                                     .truncates = options & HOLD,
                                     .write_data_takes_receive = options & DATA_TAKES_RECEIVE};

    open_once();
    for (int key = 0; key < REGIONS; key++)
        regions[key] = register_region(key);
    if (ref_endpoint_create(engine, &attr, &endpoint))
        abort();
    if (options & GOOD_START && options & CRC)
        mend_crcs(stream, size - 2);
    accepted = false;
    converse(options, data[1] ? data[1] : size, stream, size - 2, regions);

    assert(outstanding == 0);
    for (int i = READ_ONLY_KEY * EXTENTS; i < REGIONS * EXTENTS; i++)
        assert(memcmp(memory[i / EXTENTS][i % EXTENTS].iov_base, zeros, EXTENT_SIZE) == 0);
    ref_endpoint_destroy(endpoint);
    for (int key = 0; key < REGIONS; key++)
        ref_region_deregister(regions[key]);
    free(stream);
    return 0;
}
