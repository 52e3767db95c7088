/*
 * An engine with two endpoints, and a plain socket through which a test can play the peer of the
 * first. There is one thread: whatever waits, makes progress.
 */
#ifndef TESTS_REF_RIG_H
#define TESTS_REF_RIG_H

#include "impls/ref/engine/connection.h"
#include "impls/ref/engine/region.h"
#include "impls/ref/wire/mpa.h"
#include "impls/ref/wire/rdmap.h"
#include "tests/unit/ref/unit.h"

enum { LOG_SIZE = 512 };

struct outcome {
    struct ref_completion completion; /* whose `work` is stale */
    uint64_t cookie;                  /* 0 if it had no work */
};

struct side {
    struct ref_endpoint *endpoint;
    struct ref_endpoint_attr *attr;
    struct outcome outcomes[LOG_SIZE];
    enum ref_event events[LOG_SIZE];
    size_t outcome_count, outcomes_seen, event_count, events_seen;
};

struct rig {
    struct ref_engine *engine;
    struct ref_listener *listener;
    union ref_address address;
    struct ref_request *request; /* the latest, until it is taken */
    struct side passive, active;
    struct ref_region *regions[16];
    size_t region_count;
    int raw; /* the test's socket, or -1 */
};

extern struct rig rig;

/* cmocka's fixtures. The rig is every endpoint's and region's domain. */
int rig_open(void **state);
int rig_close(void **state);
#define RIG_TEST(function) cmocka_unit_test_setup_teardown(function, rig_open, rig_close)
/* For a file whose set_up() uses CRCs if the test's state is not null. */
/* clang-format off */
#define WITH_CRC(test) {#test ", with CRC", test, set_up, rig_close, "crc"}
#define BOTH_WAYS(test) WITH_CRC(test), {#test ", without", test, set_up, rig_close, NULL}
/* clang-format on */

/* Waits until the engine has work, and lets it do that. */
void rig_step(void);
struct outcome next_outcome(struct side *side);
void expect_outcome(struct side *side, uint64_t cookie, enum ref_status status);
void expect_event(struct side *side, enum ref_event event);

/* Connects the two endpoints over loopback. */
void rig_connect(bool crc);
/* The region lasts until rig_close(), and has the key in `attr`. */
struct ref_region *rig_register(struct ref_region_attr attr, void *memory, size_t size);
/* Posts one segment of unregistered memory. */
void post(struct side *side, struct ref_work work, void *memory, size_t size);

/* Opens the raw socket to the listener. */
void raw_open(void);
void raw_send(const void *bytes, size_t size);
/* Returns false if the stream ends first. */
bool raw_receive(void *bytes, size_t size);
void raw_send_frame(const struct mpa_frame *frame);
struct mpa_frame raw_receive_frame(enum mpa_frame_kind kind);
/* Sends the request, accepts it with the passive endpoint, and returns the reply. */
struct mpa_frame raw_handshake(const struct mpa_frame *request);

struct raw_segment {
    struct ddp_header header;
    const uint8_t *payload;
    size_t size;
};

/* The header of a message's only segment. */
struct ddp_header whole_message(enum rdmap_opcode opcode, uint32_t msn);
size_t raw_encode(const struct raw_segment *segment, uint8_t *fpdu);
void raw_send_segment(struct ddp_header header, const void *payload, size_t size);
/* The payload stays valid until the next call. */
struct raw_segment raw_receive_segment(enum rdmap_opcode opcode);
/* Expects a Terminate, then the end of the stream. */
struct rdmap_terminate raw_expect_terminate(enum rdmap_error error);

#endif
