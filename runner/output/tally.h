/* Tallies: for each name, how often each word was counted. Both keep the order of arrival. */
#ifndef PLUGFEST_OUTPUT_TALLY_H
#define PLUGFEST_OUTPUT_TALLY_H

#include "util/json.h"

/* `tallies` is an object of objects of numbers, empty at first. */
void tally_count(json_t *tallies, const char *name, const char *word);

#endif
