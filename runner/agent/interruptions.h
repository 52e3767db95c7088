/*
 * Stops a thread for a moment wherever it happens to be, as a profiler's signal does. Other threads
 * then meet what it has left half done, however few processors there are. Each call is about the
 * thread that makes it.
 */
#ifndef PLUGFEST_AGENT_INTERRUPTIONS_H
#define PLUGFEST_AGENT_INTERRUPTIONS_H

/* Without this, or if there is no timer to be had, the others do nothing. */
void interruptions_start(void);
/* A few times, microseconds apart, unless some are due already or the thread has had its share. */
void interrupt_soon(void);
void interruptions_stop(void);

#endif
