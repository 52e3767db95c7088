/* plugfest impls */
#include "runner/cli/impls.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "runner/cli/suite.h"
#include "runner/execute/station.h"

static const struct usage usage = {
    "impls [OPTION]... [IMPL]...",
    "Lists the implementations on this machine, or describes the ones that are named.",
    "  plugfest impls\n"
    "  plugfest impls ofi:tcp,ep=msg\n"
    "  plugfest impls --json 'verbs:mlx5_0,via=ssh node2'\n",
};

void find_impls(struct reading *reading, const struct catalog *catalog, double timeout,
                struct list *impls)
{
    json_t *found = json_array();
    for (size_t i = 0; i < catalog->apis.count; i++) {
        const struct api *api = catalog->apis.items[i];
        char *why = discover_impls(api->name, timeout, found);
        if (why)
            fprintf(stderr, "plugfest: leaving out %s: %s\n", api->name, why);
        free(why);
    }
    for (size_t i = 0; i < json_array_size(found); i++)
        list_append(&reading->arena, impls,
                    arena_format(&reading->arena, "%s", text_of(json_array_get(found, i))));
    json_decref(found);
}

static void print_value(const json_t *value)
{
    if (json_is_integer(value))
        printf("%lld", json_integer_value(value));
    else
        fputs(text_of(value), stdout);
}

static void print_in_full(const char *label, json_t *description)
{
    puts(label);
    const char *key;
    json_t *part;
    json_object_foreach (description, key, part) {
        if (json_is_object(part) && !json_object_size(part))
            continue;
        printf("  %-14s", key);
        print_value(part);
        for (size_t i = 0; i < json_array_size(part); i++)
            printf("%s%s",
                   !i      ? ""
                   : i % 4 ? " "
                           : "\n                ",
                   text_of(json_array_get(part, i)));
        const char *name;
        json_t *value;
        const char *separator = "";
        json_object_foreach (part, name, value) {
            printf("%s%s: ", separator, name);
            print_value(value);
            separator = "\n                ";
        }
        putchar('\n');
    }
}

static void print_briefly(const struct station *station)
{
    const struct side *side = &station->side;
    if (station_error(station))
        printf("%-28s cannot be opened: %s\n", side->impl->label, station_error(station));
    else
        printf("%-28s library %-8s provider %-8s wire %s\n", side->impl->label,
               side_fact(side, "library_version"), side_fact(side, "provider_version"),
               side_fact(side, "wire"));
}

int impls_command(int count, char **arguments)
{
    struct reading reading = {0};
    struct list names = {0};
    bool as_json = false;
    const char *timeout_option = NULL;
    const struct flag flags[] = {
        {"json", NULL, "print them as a result file has them", .on = &as_json},
        {"timeout", "SECONDS", "as for run", .text = &timeout_option},
        {0},
    };
    read_arguments(&reading, count, arguments, &usage, flags, &names);
    double timeout = read_timeout(&reading, timeout_option);
    struct suite suite;
    suite_load(&suite, &reading, NULL, NULL);
    bool named = names.count;
    if (!named)
        find_impls(&reading, &suite.catalog, timeout, &names);
    struct list impls = {0};
    for (size_t i = 0; i < names.count; i++)
        list_append(&reading.arena, &impls, impl_load(&suite.catalog, &reading, names.items[i]));

    int status = STATUS_OK;
    json_t *all = json_object();
    for (size_t i = 0; i < impls.count && !reading.problems.count; i++) {
        struct station station;
        station_open(&station, impls.items[i], timeout, as_json || named);
        json_object_set(all, station.side.impl->label, station.side.description);
        if (!as_json && named)
            print_in_full(station.side.impl->label, station.side.description);
        else if (!as_json)
            print_briefly(&station);
        if (named && station_error(&station))
            status = STATUS_BROKEN;
        station_close(&station);
    }
    json_t *document = json_pack("{s:i,s:o}", "format", 1, "implementations", all);
    if (as_json && !reading.problems.count)
        print_json(document);
    json_decref(document);
    suite_release(&suite);
    return finish_command(&reading, status);
}
