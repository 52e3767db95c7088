/*
 * Plays a case, and plays it again if an outage, a short timeout or a stranger's signal could
 * explain what it found. What does not happen again is nobody's fault. Any thread may call.
 */
#ifndef PLUGFEST_EXECUTE_CONFIRM_H
#define PLUGFEST_EXECUTE_CONFIRM_H

#include "runner/execute/data_path.h"

/* One run of one variant. */
struct trial {
    const struct case_file *file;
    const struct variant *variant;
    int repeat;
};

/* NULL if the run was interrupted. */
json_t *play_and_confirm(struct data_path *path, const struct trial *trial,
                         const struct session_settings *settings);

#endif
