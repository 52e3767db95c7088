/* What an agent with a profile grants a client, who has no other access to the machine. */
#ifndef PLUGFEST_AGENT_LIMITS_H
#define PLUGFEST_AGENT_LIMITS_H

#include "runner/agent/child.h"

enum {
    MOST_CHILDREN = 1024,
    LONGEST_REQUEST = 1 << 20, /* parsed, a line takes up to a hundred times its length */
    PATROL_MS = 50,
};

struct limits {
    size_t memory; /* in bytes, of all parties together */
    size_t parties;
    double seconds;    /* of a party's life, and of the client's silence */
    const char *peers; /* as peers.h reads them; NULL for the default */
};

/* One party's share, which it keeps to by itself: `allowance` in what party_load() takes. */
json_t *limits_for_party(const struct limits *limits);

/* Expels the parties that are too old, and the largest while memory is over the limit. It looks
 * at most once in PATROL_MS. Only a measurement also sees what a provider takes. */
void limits_patrol(const struct limits *limits, struct child *children);

#endif
