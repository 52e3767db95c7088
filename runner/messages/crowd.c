/* Every member of the messages about a crowd. */
#include "runner/messages/rows.h"

const char *const crowd_kind_words[] = {"send",       "send-data", "tagged",    "write",
                                        "write-data", "read",      "fetch-add", NULL};
const char *const crowd_aspect_words[] = {"complete", "once", "whole", "in-order", "refused", NULL};

#define OWNER struct crowd_slot
static const struct member slot_members[] = {
    {"kind", AS(WORD, kind), REQUIRED, .words = crowd_kind_words},
    {"form", AS(WORD, form), .words = form_words},
    {"level", AS(WORD, level), .words = level_words},
    {"offset", AS(NUMBER, offset), REQUIRED},
    {"length", AS(NUMBER, length), REQUIRED},
    {"split", AS(FLAG, split)},
    {0},
};
SHAPE(slot);
#undef OWNER

#define OWNER struct crowd_lane
static const struct member lane_members[] = {
    {"number", AS(NUMBER, number), REQUIRED},
    {"endpoint", AS(TEXT, endpoint), REQUIRED},
    {"memory", AS(PART, memory), REQUIRED, .shape = &span_shape},
    {"thread", AS(NUMBER, thread)},
    {"peer", MAYBE(peer)},
    {"remote", AS(PART, remote), .shape = &remote_shape},
    {0},
};
SHAPE(lane);
#undef OWNER

#define OWNER struct crowd_inbox
static const struct member inbox_members[] = {
    {"endpoint", AS(TEXT, endpoint), REQUIRED},
    {"memory", AS(PART, memory), REQUIRED, .shape = &span_shape},
    {"thread", AS(NUMBER, thread)},
    {"depth", AS(NUMBER, depth), REQUIRED},
    {"tag", MAYBE(tag)},
    {"peer", MAYBE(peer)},
    {0},
};
SHAPE(inbox);
#undef OWNER

#define OWNER struct crowd_queue
static const struct member queue_members[] = {
    {"name", AS(TEXT, name), REQUIRED},
    {"thread", MAYBE(thread)},
    {0},
};
SHAPE(queue);
#undef OWNER

#define OWNER struct departure
static const struct member departure_members[] = {
    {"aspect", AS(WORD, aspect), REQUIRED, .words = crowd_aspect_words},
    {"count", AS(NUMBER, count), REQUIRED},
    {"first", AS(TEXT, first), REQUIRED},
    REPORT,
    {0},
};
SHAPE(departure);
#undef OWNER

#define OWNER struct tally
static const struct member tally_members[] = {
    {"done", AS(FLAG, done), REQUIRED},
    {"refused", AS(FLAG, refused), REQUIRED},
    {"started", AS(NUMBER, started), REQUIRED},
    {"finished", AS(NUMBER, finished), REQUIRED},
    {"arrived", AS(NUMBER, arrived), REQUIRED},
    {"awaited", AS(NUMBER, awaited), REQUIRED},
    {"loops", AS(NUMBER, loops), REQUIRED},
    {"nanoseconds", AS(NUMBER, nanoseconds)},
    {"departures", AS(LIST, departures), REQUIRED, .shape = &departure_shape},
    {0},
};
SHARED_SHAPE(tally);
#undef OWNER

#define OWNER struct request
const struct member crowd_request[] = {
    {"count", AS(NUMBER, crowd.count), REQUIRED},
    {"threads", AS(NUMBER, crowd.threads), REQUIRED},
    {"batch", AS(NUMBER, crowd.batch), REQUIRED},
    {"interrupted", AS(FLAG, crowd.interrupted)},
    {"data_takes_receive", AS(FLAG, crowd.data_takes_receive)},
    {"thread_safe", AS(FLAG, crowd.thread_safe)},
    {"slots", AS(LIST, crowd.slots), REQUIRED, .shape = &slot_shape},
    {"outbound", AS(LIST, crowd.outbound), .shape = &lane_shape},
    {"inbound", AS(LIST, crowd.inbound), .shape = &lane_shape},
    {"inboxes", AS(LIST, crowd.inboxes), .shape = &inbox_shape},
    {"queues", AS(LIST, crowd.queues), .shape = &queue_shape},
    {0},
};

const struct member tally_request[] = {
    {"limit", AS(NUMBER, tally.limit), REQUIRED},
    {"deaf", AS(FLAG, tally.deaf)},
    {"last", AS(FLAG, tally.last)},
    {0},
};
#undef OWNER
