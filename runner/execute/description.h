/* What an agent says of its implementation, checked where it is taken in. */
#ifndef PLUGFEST_EXECUTE_DESCRIPTION_H
#define PLUGFEST_EXECUTE_DESCRIPTION_H

#include "util/json.h"

/*
 * Adds the parts of the reply that we know, with every name and text made printable. If one is
 * malformed it adds nothing, and returns why, for the caller to free; else NULL.
 */
char *take_description(json_t *description, const json_t *reply);

#endif
