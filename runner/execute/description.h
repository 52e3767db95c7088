/* What an agent says of its implementation, checked where it is taken in. */
#ifndef PLUGFEST_EXECUTE_DESCRIPTION_H
#define PLUGFEST_EXECUTE_DESCRIPTION_H

#include "util/json.h"

/*
 * Adds the parts of the reply that we know, with every name and text made printable. If one is
 * malformed it adds nothing, and returns why, for the caller to free; else NULL.
 */
char *take_description(json_t *description, const json_t *reply);

/*
 * Sets `build`: a digest that is equal where two descriptions are of one build, set up in one way,
 * wherever it runs. Journals and matrices go by it. The description must have its files' digests.
 */
void identify_build(json_t *description);

#endif
