/*
 * Waking a processor that has gone to sleep costs more than most steps of a case. So whoever
 * expects a message lingers: it stays awake for a moment, and yields between looks.
 */
#ifndef PLUGFEST_UTIL_LINGER_H
#define PLUGFEST_UTIL_LINGER_H

#include <poll.h>
#include <stdbool.h>

/* Not on a slow machine, nor on a busy one, where each yield gives away a whole time slice. */
bool lingering_pays(void);

/* As poll(), for `seconds`. While it pays, it lingers until a moment after the time `since`;
 * 0 is long ago. */
int poll_lingering(struct pollfd *fds, nfds_t count, double seconds, double since);

#endif
