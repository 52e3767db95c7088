/* Whether a pair can talk at all. A wrong GID or a pulled cable is no vendor's fault. */
#ifndef PLUGFEST_EXECUTE_DATA_PATH_H
#define PLUGFEST_EXECUTE_DATA_PATH_H

#include "runner/execute/play.h"

#define PATH_WAS_LOST "no data path: it was lost during the run"

/*
 * The result of the case `data-path`: a pass if the pair's cases should run, else a mismatch or an
 * error. NULL if the run was interrupted.
 */
json_t *check_data_path(const struct pair *pair, const struct session_settings *settings);

/*
 * Between hosts or over a kernel's driver, checks the path again after a failure. If it is gone,
 * the result becomes an error, unless it shows the driver break down.
 */
bool confirm_data_path(const struct pair *pair, json_t *result,
                       const struct session_settings *settings);

#endif
