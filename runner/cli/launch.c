#include "runner/cli/launch.h"

#include <errno.h>
#include <signal.h>
#include <string.h>

#include "runner/cli/impls.h"
#include "util/file.h"

enum { RESULT_FORMAT = 1, MOST_AT_ONCE = 256, MOST_REPEATS = 100000 };

/* Results know a side by its name, so no two may share one. True if `impl` is new. */
static bool check_name(struct reading *reading, const struct list *others, const struct impl *impl)
{
    for (size_t i = 0; i < others->count; i++) {
        const struct impl *other = others->items[i];
        if (!same(other->label, impl->label))
            continue;
        if (!same(other->spec, impl->spec))
            complain_about(reading, NULL, "two implementations are named '%s'", impl->label);
        return false;
    }
    return true;
}

static const struct impl *load_side(struct reading *reading, const struct suite *suite,
                                    struct options *options, const char *argument)
{
    const struct impl *impl = impl_load(&suite->catalog, reading, argument);
    for (size_t i = 0; impl && i < impl->waiver_files.count; i++)
        list_append(&reading->arena, &options->waivers, impl->waiver_files.items[i]);
    return impl;
}

static void load_sides(struct reading *reading, struct options *options, struct campaign *campaign)
{
    if (options->all && !reading->problems.count)
        find_impls(reading, &campaign->suite->catalog, campaign->session.timeout, &options->impls);
    if (!options->impls.count)
        list_append(&reading->arena, &options->impls, "ref");
    for (size_t i = 0; i < options->impls.count; i++) {
        const struct impl *impl =
            load_side(reading, campaign->suite, options, options->impls.items[i]);
        if (impl && check_name(reading, &campaign->impls, impl))
            list_append(&reading->arena, &campaign->impls, impl);
    }
    if (options->peers.count > 1)
        complain_about(reading, NULL, "there can be only one --peer; see plugfest matrix");
    if (options->peers.count)
        campaign->peer = load_side(reading, campaign->suite, options, options->peers.items[0]);
    if (campaign->peer)
        check_name(reading, &campaign->impls, campaign->peer);
}

static json_t *load_waivers(struct reading *reading, const struct options *options,
                            struct campaign *campaign)
{
    json_t *files = json_array();
    struct list waivers = {0};
    for (size_t i = 0; i < options->waivers.count; i++) {
        if (!array_has(files, options->waivers.items[i]))
            waivers_load(&waivers, &campaign->suite->catalog, reading, options->waivers.items[i]);
        array_add_once(files, options->waivers.items[i]);
    }
    waiving_start(&campaign->waiving, &reading->arena, waivers);
    return files;
}

static void prepare(struct reading *reading, struct options *options, struct campaign *campaign)
{
    campaign->width = read_count_option(reading, "-j", options->width, MOST_AT_ONCE);
    campaign->repeats = read_count_option(reading, "--repeat", options->repeat, MOST_REPEATS);
    campaign->session.timeout = read_timeout(reading, campaign->timeout_option);
    campaign->wants_digests = options->json != NULL;
    if (!campaign->probe_only)
        campaign->choices = select_variants(campaign->suite, reading, &options->filters);
    load_sides(reading, options, campaign);

    const char *outputs[] = {options->json, options->junit};
    for (size_t i = 0; i < COUNT_OF(outputs); i++) {
        if (outputs[i] && !can_replace_file(outputs[i]))
            complain_about(reading, outputs[i], "cannot be written: %s", strerror(errno));
    }
    if (options->resume && !options->journal)
        complain_about(reading, NULL, "--resume needs --journal FILE");
    const char *variant = options->filters.variant;
    campaign->document = json_pack(
        "{s:i,s:{s:s,s:s},s:{s:b,s:f,s:i,s:o,s:o}}", "format", RESULT_FORMAT, "suite", "version",
        PLUGFEST_VERSION, "digest", campaign->suite->digest, "settings", "strict",
        campaign->session.strict, "timeout", campaign->session.timeout, "repeat", campaign->repeats,
        "variant", variant ? json_text(variant) : json_null(), "waivers",
        load_waivers(reading, options, campaign));
    json_t *identity = json_pack("{s:s,s:b}", "digest", campaign->suite->digest, "strict",
                                 campaign->session.strict);
    journal_open(&campaign->journal, reading, reading->problems.count ? NULL : options->journal,
                 options->resume, identity);
    json_decref(identity);
}

static void note_interrupt(int signal)
{
    (void)signal;
    interrupted = true;
}

/* A second Ctrl-C ends the program at once; the agents then end their parties by themselves. */
static void catch_signals(void)
{
    static const int stopping[] = {SIGINT, SIGTERM, SIGHUP};
    struct sigaction action = {.sa_handler = note_interrupt, .sa_flags = SA_RESTART | SA_RESETHAND};
    for (size_t i = 0; i < COUNT_OF(stopping); i++) {
        struct sigaction before;
        if (sigaction(stopping[i], NULL, &before) == 0 &&
            (before.sa_handler != SIG_IGN || stopping[i] != SIGHUP))
            sigaction(stopping[i], &action, NULL);
    }
    signal(SIGXFSZ, SIG_IGN);
}

bool save(const char *path, void (*write)(FILE *, const void *), const json_t *document)
{
    if (!path || replace_file(path, write, document))
        return true;
    fprintf(stderr, "plugfest: cannot write %s: %s\n", path, strerror(errno));
    return false;
}

bool launch(struct reading *reading, struct options *options, struct campaign *campaign)
{
    prepare(reading, options, campaign);
    if (!reading->problems.count) {
        catch_signals();
        campaign_run(campaign);
    }
    journal_close(&campaign->journal);
    return !reading->problems.count;
}
