/*
 * The traces of parties that closed in good order, until the runner takes or forgets them. Most
 * cases pass, and sending their traces would cost more than the rest of their messages.
 */
#ifndef PLUGFEST_AGENT_KEPT_H
#define PLUGFEST_AGENT_KEPT_H

#include "runner/messages/message.h"

/* Moves the trace and its variables out of the ending. */
void keep_trace(int64_t party, struct ending *ending);
/* An ending with nothing but those two, or an empty one. They are no longer kept. */
struct ending take_trace(struct arena *arena, int64_t party);

#endif
