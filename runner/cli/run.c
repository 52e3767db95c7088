/* plugfest run: its options, and its exit status. */
#include <errno.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "runner/cli/campaign.h"
#include "runner/cli/conclusion.h"
#include "runner/cli/impls.h"
#include "util/file.h"

enum { RESULT_FORMAT = 1, MOST_AT_ONCE = 256, MOST_REPEATS = 100000 };

static const struct usage usage = {
    "run [OPTION]... [CASE|DIR]...",
    "Runs cases, by default all of them on the reference. IMPL is ref, dat:IA_NAME, ofi:PROVIDER "
    "or\n"
    "verbs:DEVICE, then ,key=value options; or the path of a profile. Exits 1 on a fail or a\n"
    "mismatch, 2 on bad input, and 3 on an error.",
    "  plugfest run\n"
    "  plugfest run --impl ofi:tcp,ep=msg --json tcp.json cases/lmr-free\n"
    "  plugfest run --impl verbs:mlx5_0 --peer 'verbs:mlx5_0,via=ssh node2'\n",
};

struct options {
    struct list names;
    struct list impls;
    struct list peers;
    struct list waivers;
    struct filters filters;
    const char *json;
    const char *junit;
    const char *journal;
    const char *format;
    const char *width;
    const char *repeat;
    bool all;
    bool resume;
    bool no_skip;
};

static void read_options(struct reading *reading, int count, char **arguments,
                         struct options *options, struct campaign *campaign)
{
    struct filters *filters = &options->filters;
    const struct flag flags[] = {
        {"impl", "IMPL", "test this implementation; can be repeated", .texts = &options->impls},
        {"all", NULL, "test every implementation that is here", .on = &options->all},
        {"peer", "IMPL", "pair each with this one, not with itself", .texts = &options->peers},
        {"waivers", "FILE|DIR", "expect these failures; can be repeated",
         .texts = &options->waivers},
        {"json", "FILE", "write the result file", .text = &options->json},
        {"junit", "FILE", "write JUnit XML", .text = &options->junit},
        {"format", "NAME", "tap, terminal or summary (default: tap, but on a terminal)",
         .text = &options->format},
        {"jobs", "N", "cases that work at once (1)", .text = &options->width, .letter = 'j'},
        {"repeat", "N", "run everything N times, and name what is flaky", .text = &options->repeat},
        {"timeout", "SECONDS", "the deadline of each wait (5)", .text = &campaign->timeout_option},
        {"strict", NULL, "a broken 'should' is a fail", .on = &campaign->session.strict},
        {"no-skip", NULL, "a skip makes the exit status 3", .on = &options->no_skip},
        {"variant", "V", "only variants with these NAME=VALUEs, or 'first'",
         .text = &filters->variant},
        {"area", "NAME", "only this area; can be repeated", .texts = &filters->areas},
        {"rule", "ID", "only cases that judge this rule; can be repeated",
         .texts = &filters->rules},
        {"match", "PATTERN", "only cases whose id or title fits", .texts = &filters->patterns},
        {"shard", "K/N", "only the Kth of N equal shares", .text = &filters->shard},
        {"only-failed", "FILE", "only what failed in this result file",
         .text = &filters->only_failed},
        {"probe", NULL, "only check that each pair can talk", .on = &campaign->probe_only},
        {"journal", "FILE", "append each result as it comes", .text = &options->journal},
        {"resume", NULL, "keep what the journal has, and run the rest", .on = &options->resume},
        RULES_FLAG(&campaign->rule_folders),
        {0},
    };
    read_arguments(reading, count, arguments, &usage, flags, &options->names);
}

static const struct display *choose_display(struct reading *reading, const char *name)
{
    const struct display *const displays[] = {&tap_display, &terminal_display, &summary_display};
    if (!name)
        return isatty(STDOUT_FILENO) ? &terminal_display : &tap_display;
    for (size_t i = 0; i < COUNT_OF(displays); i++) {
        if (same_word(displays[i]->name, name))
            return displays[i];
    }
    complain_about(reading, NULL, "--format takes tap, terminal or summary, not '%s'", name);
    return NULL;
}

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
    campaign->display = choose_display(reading, options->format);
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

static bool save(const char *path, void (*write)(FILE *, const void *), const json_t *document)
{
    if (!path || replace_file(path, write, document))
        return true;
    fprintf(stderr, "plugfest: cannot write %s: %s\n", path, strerror(errno));
    return false;
}

int run_command(int count, char **arguments)
{
    struct reading reading = {0};
    struct options options = {0};
    struct suite suite;
    struct campaign campaign = {.suite = &suite};
    read_options(&reading, count, arguments, &options, &campaign);
    suite_load(&suite, &reading, campaign.probe_only ? NULL : &options.names,
               &campaign.rule_folders);
    prepare(&reading, &options, &campaign);

    int status = STATUS_BAD_INPUT;
    if (!reading.problems.count) {
        catch_signals();
        campaign_run(&campaign);
        bool saved = save(options.json, write_document, campaign.document);
        saved &= save(options.junit, write_junit, campaign.document);
        status = conclude(campaign.document, &suite.set.groups, options.no_skip);
        if (status == STATUS_OK && (!saved || campaign.output_failed))
            status = STATUS_BROKEN;
    }
    journal_close(&campaign.journal);
    json_decref(campaign.document);
    suite_release(&suite);
    return finish_command(&reading, status);
}
