/*
 * The agent: one process for each implementation and host, which speaks JSON lines on its standard
 * input and output. It loads the vendor's library once, forks a party for each side of each case,
 * and passes messages along for those that have no channel straight to the runner. It has one
 * thread, opens no port, and never waits for a party.
 */
#ifndef PLUGFEST_AGENT_AGENT_H
#define PLUGFEST_AGENT_AGENT_H

#include "runner/agent/limits.h"

/* Serves until the runner hangs up. With `only`, an `impl` as in the greeting, it serves no other,
 * and within `limits`. */
int agent_serve(const json_t *only, const struct limits *limits);

#endif
