/* A station: an implementation whose agent runs, and what it said of itself. Main thread only. */
#ifndef PLUGFEST_EXECUTE_STATION_H
#define PLUGFEST_EXECUTE_STATION_H

#include "runner/execute/link.h"
#include "runner/plan/side.h"

struct station {
    struct side side;
    struct link *link;
};

/* On failure the description has an `error`. `digests` asks for those of the loaded files. */
void station_open(struct station *station, const struct impl *impl, double timeout, bool digests);
/* NULL if it is usable. */
const char *station_error(const struct station *station);
void station_close(struct station *station);

/* The `impl` of the greeting. */
json_t *impl_for_agent(const struct impl *impl);

/* Adds the IMPL of each implementation of this API that is here. Returns why it cannot, for the
 * caller to free, or NULL. */
char *discover_impls(const char *api, double timeout, json_t *found);

#endif
