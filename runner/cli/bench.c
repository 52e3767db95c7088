/* plugfest bench */
#include "runner/cli/launch.h"
#include "runner/home.h"
#include "util/file.h"

static const struct usage usage = {
    "bench [OPTION]... [MEASUREMENT|DIR]...",
    "Measures operations: post, round-trip, stream and registration, by default all four on the\n"
    "reference. Each changes one thing at a time and shows its effect. Figures are never judged.\n"
    "Exits 2 on bad input, and 3 if something that was declared could not be measured.",
    "  plugfest bench --impl ofi:tcp,ep=msg\n"
    "  plugfest bench --impl verbs:mlx5_0 --json speed.json post\n",
};

static void find_measurements(struct arena *arena, struct list *names)
{
    const char *folder = arena_format(arena, "%s/measurements", home_share());
    for (size_t i = 0; i < names->count; i++) {
        char *own = arena_format(arena, "%s/%s.yaml", folder, (const char *)names->items[i]);
        if (is_file(own) && !is_file(names->items[i]))
            names->items[i] = own;
    }
    if (!names->count)
        list_append(arena, names, folder);
}

/* They leave `results`, so that no reader takes them for verdicts. False if one went wrong. */
static bool set_measurements_apart(json_t *document)
{
    static const char *const keys[] = {"case", "variant", "impl", "peer", "repeat"};
    json_t *results = json_object_get(document, "results");
    json_t *measurements = json_array();
    bool sound = true;
    for (size_t i = 0; i < json_array_size(results); i++) {
        const json_t *result = json_array_get(results, i);
        const json_t *about =
            json_object_get(json_object_get(document, "cases"), text_at(result, "case"));
        json_t *entry = json_object();
        for (size_t j = 0; j < COUNT_OF(keys); j++)
            json_object_set(entry, keys[j], json_object_get(result, keys[j]));
        set_text(entry, "title", text_at(about, "title"));
        if (same(text_at(result, "verdict"), "info") && json_object_get(result, "figures"))
            json_object_set(entry, "figures", json_object_get(result, "figures"));
        else
            set_text(entry, "message", text_at(result, "message"));
        sound &= has_word("info skip", " ", text_at(result, "verdict"));
        json_array_append_new(measurements, entry);
    }
    json_array_clear(results);
    json_object_clear(json_object_get(document, "cases"));
    json_object_set_new(document, "measurements", measurements);
    return sound && flag_at(document, "complete");
}

int bench_command(int count, char **arguments)
{
    struct reading reading = {0};
    struct options options = {0};
    struct suite suite;
    struct campaign campaign = {.suite = &suite, .display = &figures_display};
    const char *seconds = NULL;
    const struct flag flags[] = {
        {"impl", "IMPL", "measure this implementation; can be repeated", .texts = &options.impls},
        {"peer", "IMPL", "pair each with this one, not with itself", .texts = &options.peers},
        {"json", "FILE", "write the figures, for plugfest report", .text = &options.json},
        {"seconds", "S", "how long each variant is measured (0.2)", .text = &seconds},
        {"variant", "V", "only variants with these NAME=VALUEs, or 'first'",
         .text = &options.filters.variant},
        {"timeout", "SECONDS", "the deadline of each wait (5)", .text = &campaign.timeout_option},
        {0},
    };
    read_arguments(&reading, count, arguments, &usage, flags, &options.names);
    campaign.session.seconds = read_number_option(&reading, "--seconds", seconds, 0.2, 0.001,
                                                  read_timeout(&reading, campaign.timeout_option));
    find_measurements(&reading.arena, &options.names);
    suite_load(&suite, &reading, &options.names, NULL);

    int status = STATUS_BAD_INPUT;
    if (launch(&reading, &options, &campaign)) {
        bool sound = set_measurements_apart(campaign.document);
        sound &= save(options.json, write_document, campaign.document);
        status = sound && !campaign.output_failed ? STATUS_OK : STATUS_BROKEN;
    }
    json_decref(campaign.document);
    suite_release(&suite);
    return finish_command(&reading, status);
}
