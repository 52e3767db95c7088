#include "runner/output/tally.h"

void tally_count(json_t *tallies, const char *name, const char *word)
{
    if (!json_object_get(tallies, name))
        json_object_set_new(tallies, name, json_object());
    json_t *tally = json_object_get(tallies, name);
    set_number(tally, word, number_at(tally, word) + 1);
}
