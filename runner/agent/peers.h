/*
 * Where a party of an agent with a profile may connect. Its client must not reach, by way of it,
 * the machine's own services or the networks behind it.
 */
#ifndef PLUGFEST_AGENT_PEERS_H
#define PLUGFEST_AGENT_PEERS_H

#include "impls/adapter.h"

/* Whether the text is `any`, or addresses and networks (ADDRESS/BITS) with commas between. */
bool peers_are_valid(const char *peers);

/* Lets every party on this machine know that `address` is a party's, until this one ends. */
void peers_announce(const char *address);

/* Success for an address that was announced, or that is another machine's and among `peers`.
 * Without those, it must lie in the subnet of `own`. Either may be NULL. */
struct pf_status peers_admit(const char *address, const char *peers, const char *own);

#endif
