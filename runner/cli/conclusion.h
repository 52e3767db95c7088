/* What a finished run adds up to. */
#ifndef PLUGFEST_CLI_CONCLUSION_H
#define PLUGFEST_CLI_CONCLUSION_H

#include "runner/cli/command.h"

/*
 * The exit status. On standard error it names what no single result shows: folders (`groups`) in
 * which nothing was judged, flaky cases, and stale waivers.
 */
enum exit_status conclude(const json_t *document, const struct list *groups, bool no_skip);

#endif
