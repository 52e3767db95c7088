/*
 * The words of each adapter, from the adapter-API.json that `plugfest vocabulary` wrote. The module
 * itself is never loaded here, since it may bring a vendor's library with it.
 */
#ifndef PLUGFEST_LOAD_VOCABULARY_H
#define PLUGFEST_LOAD_VOCABULARY_H

#include "runner/home.h"
#include "runner/load/source.h"

enum { VOCABULARY_FORMAT = 1 };

/* Words have spaces between. All but the name is NULL where it is not known on this machine. */
struct api {
    const char *name;
    const struct pf_adapter *adapter; /* only its options, settings and steps' names and keys */
    const struct pf_faults *faults;
    const char *aliases;
    const char *facts;
    const char *statuses;
};

/* A `struct api` for each adapter here, in the reading's arena. Main thread only. */
struct list vocabulary_load_all(struct reading *reading);

#endif
