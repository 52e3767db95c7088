/* Tells where a party crashed: the trace names the call, and this the code below it. */
#ifndef PLUGFEST_AGENT_CRASH_H
#define PLUGFEST_AGENT_CRASH_H

/*
 * From now on, in this process and its forks, a fatal signal writes the stack of its thread to
 * stderr before it ends the process. A signal that a library or a sanitizer handles stays theirs.
 */
void print_stack_on_crash(void);

#endif
