/* Spreads the reading of many inputs over the processors. */
#ifndef PLUGFEST_LOAD_PARALLEL_H
#define PLUGFEST_LOAD_PARALLEL_H

#include "runner/load/source.h"

/* Called on any thread, so it may change nothing but `reading`. */
typedef void *item_reader(struct reading *reading, const void *item, const void *context);

/* What `read` returns for each item. `reading` ends up as if one thread had read them in order. */
struct list read_in_parallel(struct reading *reading, const struct list *items, item_reader *read,
                             const void *context);

#endif
