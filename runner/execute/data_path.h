/*
 * Whether a pair can talk at all. A wrong GID or a pulled cable is no vendor's fault. Once a path
 * is open, any thread may call.
 */
#ifndef PLUGFEST_EXECUTE_DATA_PATH_H
#define PLUGFEST_EXECUTE_DATA_PATH_H

#include "runner/execute/play.h"

struct data_path {
    struct pair pair;
    pthread_mutex_t lock; /* guards the rest, and is held for as long as a probe takes */
    double good_at;       /* when the last probe that got through began; 0 before the first */
    unsigned outages;
    bool gone;
};

void data_path_open(struct data_path *path, struct pair pair);
void data_path_close(struct data_path *path);

/* The same settings, with a timeout that is long enough to show something. */
struct session_settings with_patience(const struct session_settings *settings);
bool sides_are_apart(const struct pair *pair);
/* Between hosts, or over a kernel's driver. */
bool data_path_can_break(const struct pair *pair);

/*
 * The result of the case `data-path`: a pass if the pair's cases should run, else a mismatch or an
 * error. NULL if the run was interrupted.
 */
json_t *check_data_path(struct data_path *path, const struct session_settings *settings);
/* Probes a path that was never probed. */
void data_path_try_once(struct data_path *path, const struct session_settings *settings);
/* Probes it now. Between hosts it waits out a short outage; if that fails, the path is gone. */
bool data_path_holds(struct data_path *path, const struct session_settings *settings);

/* These wait for a probe that is under way, so that no case starts into an outage. */
bool data_path_is_gone(struct data_path *path);
/* How often a probe has found it down. */
unsigned data_path_outages(struct data_path *path);

#endif
