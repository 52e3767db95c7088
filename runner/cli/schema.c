/* plugfest schema: how `make schemas` gets the schema of a case. */
#include <stdio.h>

#include "runner/cli/command.h"
#include "runner/steps/steps.h"

static const struct usage usage = {
    "schema",
    "Prints the JSON Schema of a case.",
    "  plugfest schema > case.json\n",
};

int schema_command(int count, char **arguments)
{
    struct reading reading = {0};
    read_arguments(&reading, count, arguments, &usage, &(struct flag){0}, NULL);
    json_t *schema = case_schema(all_steps);
    json_dumpf(schema, stdout, JSON_INDENT(1));
    putchar('\n');
    json_decref(schema);
    return finish_command(&reading, STATUS_OK);
}
