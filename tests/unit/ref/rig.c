#include "tests/unit/ref/rig.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "impls/ref/wire/bytes.h"

enum { PATIENCE_MILLISECONDS = 60 * 1000 };

struct rig rig;

static void on_completion(void *context, const struct ref_completion *completion)
{
    struct side *side = context;

    assert_true(side->outcome_count < LOG_SIZE);
    side->outcomes[side->outcome_count++] =
        (struct outcome){*completion, completion->work ? completion->work->cookie : 0};
}

static void on_event(void *context, enum ref_event event, const void *private_data, size_t size)
{
    struct side *side = context;

    (void)private_data;
    (void)size;
    side->events[side->event_count++] = event;
}

static void on_request(void *context, struct ref_request *request)
{
    (void)context;
    rig.request = request;
}

static void open_side(struct side *side)
{
    static const struct ref_callbacks callbacks = {.completed = on_completion, .event = on_event};
    struct ref_endpoint_attr attr = {.callbacks = &callbacks,
                                     .context = side,
                                     .domain = &rig,
                                     .max_reads = 4,
                                     .mpa_revision = 2};

    assert_int_equal(ref_endpoint_create(rig.engine, &attr, &side->endpoint), 0);
    side->attr = ref_endpoint_attr(side->endpoint);
}

int rig_open(void **state)
{
    (void)state;
    rig = (struct rig){.raw = -1};
    assert_int_equal(ref_engine_open(&rig.engine), 0);
    assert_true(ref_address_parse(&rig.address, "127.0.0.1"));
    assert_int_equal(ref_listen(rig.engine, &rig.address, on_request, NULL, &rig.listener), 0);
    open_side(&rig.passive);
    open_side(&rig.active);
    return 0;
}

int rig_close(void **state)
{
    (void)state;
    if (rig.raw >= 0)
        close(rig.raw);
    if (rig.request)
        ref_refuse(rig.request);
    ref_endpoint_destroy(rig.active.endpoint);
    ref_endpoint_destroy(rig.passive.endpoint);
    while (rig.region_count > 0)
        ref_region_deregister(rig.regions[--rig.region_count]);
    ref_listener_close(rig.listener);
    ref_engine_close(rig.engine);
    return 0;
}

static void wait_and_progress(int raw)
{
    struct pollfd watched[] = {{.fd = ref_engine_descriptor(rig.engine), .events = POLLIN},
                               {.fd = raw, .events = POLLIN}};

    assert_true(poll(watched, COUNT(watched), PATIENCE_MILLISECONDS) > 0);
    ref_engine_progress(rig.engine);
}

void rig_step(void)
{
    wait_and_progress(-1);
}

struct outcome next_outcome(struct side *side)
{
    while (side->outcomes_seen == side->outcome_count)
        rig_step();
    return side->outcomes[side->outcomes_seen++];
}

void expect_outcome(struct side *side, uint64_t cookie, enum ref_status status)
{
    struct outcome outcome = next_outcome(side);

    assert_int_equal(outcome.cookie, cookie);
    assert_int_equal(outcome.completion.status, status);
}

void expect_event(struct side *side, enum ref_event event)
{
    while (side->events_seen == side->event_count)
        rig_step();
    assert_int_equal(side->events[side->events_seen++], event);
}

static void accept_request(void)
{
    while (!rig.request)
        rig_step();
    assert_int_equal(ref_accept(rig.request, rig.passive.endpoint, NULL, 0), 0);
    rig.request = NULL;
}

void rig_connect(bool crc)
{
    struct ref_connect_attr attr = {.peer = rig.address, .timeout = REF_NO_TIMEOUT};

    rig.active.attr->crc = crc;
    assert_int_equal(ref_connect(rig.active.endpoint, &attr), 0);
    accept_request();
    expect_event(&rig.active, REF_ESTABLISHED);
    expect_event(&rig.passive, REF_ESTABLISHED);
}

struct ref_region *rig_register(struct ref_region_attr attr, void *memory, size_t size)
{
    struct ref_region **region = &rig.regions[rig.region_count];

    attr.key_is_chosen = true;
    attr.domain = attr.domain ? attr.domain : &rig;
    assert_int_equal(
        ref_region_register(rig.engine, &attr, &(struct iovec){memory, size}, 1, region), 0);
    rig.region_count++;
    return *region;
}

void post(struct side *side, struct ref_work work, void *memory, size_t size)
{
    struct ref_segment segment = {.address = (uintptr_t)memory, .length = size};

    work.flags |= REF_UNREGISTERED;
    work.segments = &segment;
    work.segment_count = 1;
    assert_int_equal(ref_post(side->endpoint, &work), 0);
}

/* A socket pair delivers at once, so that a test decides how the stream is cut up. */
void raw_open(void)
{
    int pair[2];

    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, pair), 0);
    rig.raw = pair[0];
    ref_listener_adopt(rig.listener, pair[1]);
}

void raw_send(const void *bytes, size_t size)
{
    assert_int_equal(send(rig.raw, bytes, size, MSG_NOSIGNAL), size);
}

bool raw_receive(void *bytes, size_t size)
{
    for (size_t have = 0; have < size;) {
        ssize_t got = recv(rig.raw, (uint8_t *)bytes + have, size - have, MSG_DONTWAIT);

        if (got > 0)
            have += got;
        else if (got < 0 && errno == EAGAIN)
            wait_and_progress(rig.raw);
        else
            return false;
    }
    return true;
}

void raw_send_frame(const struct mpa_frame *frame)
{
    uint8_t bytes[MPA_MAX_FRAME];

    raw_send(bytes, mpa_encode_frame(frame, bytes));
}

struct mpa_frame raw_receive_frame(enum mpa_frame_kind kind)
{
    static uint8_t bytes[MPA_MAX_FRAME];

    assert_true(raw_receive(bytes, MPA_FRAME_HEADER));
    assert_true(mpa_frame_size(bytes, kind) >= MPA_FRAME_HEADER);
    assert_true(
        raw_receive(bytes + MPA_FRAME_HEADER, mpa_frame_size(bytes, kind) - MPA_FRAME_HEADER));
    return mpa_decode_frame(bytes);
}

struct mpa_frame raw_handshake(const struct mpa_frame *request)
{
    raw_open();
    raw_send_frame(request);
    accept_request();
    return raw_receive_frame(MPA_REPLY);
}

struct ddp_header whole_message(enum rdmap_opcode opcode, uint32_t msn)
{
    struct ddp_header header = rdmap_ddp_header(opcode);

    header.last = true;
    header.msn = msn;
    return header;
}

size_t raw_encode(const struct raw_segment *segment, uint8_t *fpdu)
{
    uint8_t *at = fpdu;

    put_field(&at, MPA_LENGTH_FIELD, ddp_header_size(&segment->header) + segment->size);
    at += ddp_encode(&segment->header, at);
    if (segment->size > 0)
        at = mempcpy(at, segment->payload, segment->size);
    return at - fpdu + mpa_encode_trailer(&(struct iovec){fpdu, at - fpdu}, 1, true, at);
}

void raw_send_segment(struct ddp_header header, const void *payload, size_t size)
{
    static uint8_t fpdu[MPA_MAX_FPDU];

    raw_send(fpdu, raw_encode(&(struct raw_segment){header, payload, size}, fpdu));
}

struct raw_segment raw_receive_segment(enum rdmap_opcode opcode)
{
    static uint8_t fpdu[MPA_MAX_FPDU];
    const uint8_t *ulpdu = fpdu;
    struct raw_segment segment;

    assert_true(raw_receive(fpdu, MPA_LENGTH_FIELD));

    size_t size = get_field(&ulpdu, MPA_LENGTH_FIELD);
    size_t rest = size + mpa_trailer_size(size);

    assert_true(raw_receive(fpdu + MPA_LENGTH_FIELD, rest));
    if (rig.passive.attr->crc)
        assert_true(mpa_crc_is_good(fpdu, MPA_LENGTH_FIELD + rest));

    size_t header_size = ddp_decode(ulpdu, size, &segment.header);

    assert_int_not_equal(header_size, 0);
    assert_int_equal(segment.header.opcode, opcode);
    segment.payload = ulpdu + header_size;
    segment.size = size - header_size;
    return segment;
}

struct rdmap_terminate raw_expect_terminate(enum rdmap_error error)
{
    struct raw_segment segment = raw_receive_segment(RDMAP_TERMINATE);
    struct rdmap_terminate terminate = rdmap_decode_terminate(segment.payload, segment.size);

    assert_int_equal(segment.header.queue, RDMAP_QUEUE_TERMINATE);
    assert_int_equal(segment.header.msn, 1);
    assert_int_equal(terminate.error, error);
    assert_false(raw_receive(&(char){0}, 1));
    return terminate;
}
