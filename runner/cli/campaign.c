#include "runner/cli/campaign.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "runner/load/listing.h"
#include "util/clock.h"

/* An implementation whose agent runs, and what it does with itself. */
struct entrant {
    struct station station;
    struct self_pair alone;
};

/* One pair's part of the run. It lasts until its last result is recorded. */
struct pairing {
    struct campaign *campaign;
    struct batch batch;
    struct entrant own; /* unused if the implementation is the peer itself */
    size_t total;       /* results that the whole run should end with */
};

/* A pair that lacks what it needs can have no data path either. */
enum { MOST_PAIR_RESULTS = 2 };

static void cite_rule(const struct campaign *campaign, const char *id)
{
    json_t *rules = json_object_get(campaign->document, "rules");
    const struct rule *rule = catalog_rule(&campaign->suite->catalog, id);
    if (rule && !json_object_get(rules, id))
        json_object_set_new(rules, id, rule_to_json(rule));
}

static void list_case(const struct campaign *campaign, const struct case_file *file)
{
    json_t *entry = json_object_get(json_object_get(campaign->document, "cases"), file->id);
    if (entry && !json_object_get(entry, "listing"))
        json_object_set_new(entry, "listing", case_listing(file));
}

static void add_option(struct text *line, const char *name, const char *value)
{
    text_add_shell_word(line, name);
    text_add_shell_word(line, value);
}

static void add_rerun(const struct pairing *pairing, json_t *result, const struct trial *trial)
{
    const struct campaign *campaign = pairing->campaign;
    struct text line = {0};
    add_option(&line, program_invocation_name, "run");
    add_option(&line, "--impl", pairing->batch.path.pair.sides[SIDE_IMPL]->impl->argument);
    if (pairing->batch.path.pair.sides[SIDE_PEER] != pairing->batch.path.pair.sides[SIDE_IMPL])
        add_option(&line, "--peer", pairing->batch.path.pair.sides[SIDE_PEER]->impl->argument);
    if (campaign->timeout_option)
        add_option(&line, "--timeout", campaign->timeout_option);
    if (campaign->session.strict)
        text_add_shell_word(&line, "--strict");
    for (size_t i = 0; trial && i < campaign->rule_folders.count; i++)
        add_option(&line, "--rules", campaign->rule_folders.items[i]);
    if (trial && *trial->variant->name)
        add_option(&line, "--variant", trial->variant->name);
    text_add_shell_word(&line, trial ? short_path(trial->file->path) : "--probe");
    set_text(result, "rerun", line.bytes);
    free(line.bytes);
}

static void fail_output(struct campaign *campaign, const char *what)
{
    if (!campaign->output_failed && errno != EPIPE)
        fprintf(stderr, "plugfest: cannot write %s: %s\n", what, strerror(errno));
    campaign->output_failed = true;
    interrupted = true;
}

static void record(void *context, struct job *finished)
{
    struct pairing *pairing = context;
    json_t *result = finished->result;
    const struct trial *trial = finished->trial.file ? &finished->trial : NULL;
    struct campaign *campaign = pairing->campaign;
    if (trial && !journal_add(&campaign->journal, result))
        fail_output(campaign, "the journal");
    if (trial || !same(text_at(result, "verdict"), "pass"))
        waive(&campaign->waiving, result, pairing->batch.path.pair.sides);
    if (!has_word("pass skip", " ", text_at(result, "verdict")))
        add_rerun(pairing, result, trial);
    if (trial && !same(text_at(result, "verdict"), "skip"))
        list_case(campaign, trial->file);
    const json_t *findings = json_object_get(result, "findings");
    for (size_t i = 0; i < json_array_size(findings); i++)
        cite_rule(campaign, text_at(json_array_get(findings, i), "rule"));
    json_array_append_new(json_object_get(campaign->document, "results"), result);
    campaign->display->result(campaign->document, result, pairing->total);
    if (fflush(stdout) != 0)
        fail_output(campaign, "to standard output");
}

/* Takes the reference. A result about the pair itself waits for its turn as a job with no case. */
static void add_pair_result(struct pairing *pairing, json_t *result)
{
    pairing->batch.jobs[pairing->batch.count++].result = result;
}

static bool check_opened(struct pairing *pairing)
{
    for (int side = SIDE_IMPL; side <= SIDE_PEER; side++) {
        const struct station *station = pairing->batch.path.pair.stations[side];
        if (!station_error(station))
            continue;
        json_t *result = new_result(&pairing->batch.path.pair, "open", "set-up", "", 1);
        char *message =
            format_text("cannot open %s: %s", station->side.impl->label, station_error(station));
        result_conclude(result, "error", message);
        free(message);
        if (interrupted)
            json_decref(result);
        else
            add_pair_result(pairing, result);
        return false;
    }
    return true;
}

/* So that losing a capability cannot turn failures into skips, and a night green. */
static void check_needs(struct pairing *pairing)
{
    const struct catalog *catalog = &pairing->campaign->suite->catalog;
    struct arena arena = {0};
    struct ledger ledger;
    ledger_open(&ledger, catalog, pairing->batch.path.pair.sides, false);
    int last =
        pairing->batch.path.pair.sides[SIDE_PEER] == pairing->batch.path.pair.sides[SIDE_IMPL]
            ? SIDE_IMPL
            : SIDE_PEER;
    for (int index = SIDE_IMPL; index <= last; index++) {
        const struct side *side = pairing->batch.path.pair.sides[index];
        struct check check = {
            .by = index, .side = index, .incidental = true, .evidence = EVIDENCE_LOCAL};
        list_append(&arena, &check.citation.rules, catalog_rule(catalog, "PF-NEEDS"));
        struct list needs = split_words(&arena, impl_option(side->impl, "needs"), "+");
        check.diagnosis = (struct diagnosis){SYMPTOM_STATUS, "a needed capability is not declared"};
        for (size_t i = 0; i < needs.count; i++)
            ledger_record(&ledger, &check,
                          side_declares(side, needs.items[i]) ? ANSWER_HELD : ANSWER_BROKEN,
                          arena_format(&arena, "the capability %s", (const char *)needs.items[i]),
                          arena_format(&arena, "%s does not declare %s", side->impl->label,
                                       (const char *)needs.items[i]));
    }
    json_t *result = new_result(&pairing->batch.path.pair, "needs", "set-up", "", 1);
    ledger_conclude(&ledger, result);
    ledger_release(&ledger);
    if (is_failure(result))
        add_pair_result(pairing, result);
    else
        json_decref(result);
    arena_release(&arena);
}

static bool check_set_up(struct pairing *pairing)
{
    json_t *result = check_data_path(&pairing->batch.path, &pairing->campaign->session);
    /* What breaks the path, such as too little locked memory, can also hide a capability. */
    if (result && !same(text_at(result, "verdict"), "error"))
        check_needs(pairing);
    bool sound = result && has_word("pass skip", " ", text_at(result, "verdict"));
    if (result && (!sound || pairing->campaign->probe_only))
        add_pair_result(pairing, result);
    else
        json_decref(result);
    return sound;
}

static json_t *journalled(const struct campaign *campaign, const struct pair *pair,
                          const struct trial *trial)
{
    if (!json_object_size(campaign->journal.earlier))
        return NULL;
    json_t *name = new_result(pair, trial->file->id, "", trial->variant->name, trial->repeat);
    json_t *result = journal_find(&campaign->journal, name);
    json_decref(name);
    return result;
}

static size_t trial_count(const struct campaign *campaign)
{
    return campaign->choices.count * (size_t)campaign->repeats;
}

static struct trial trial_at(const struct campaign *campaign, size_t index)
{
    const struct choice *choice = campaign->choices.items[index % campaign->choices.count];
    return (struct trial){choice->file, choice->variant,
                          (int)(index / campaign->choices.count) + 1};
}

static void add_cases(struct pairing *pairing)
{
    for (size_t i = 0; i < trial_count(pairing->campaign); i++) {
        struct trial trial = trial_at(pairing->campaign, i);
        pairing->batch.jobs[pairing->batch.count++] = (struct job){
            trial, json_incref(journalled(pairing->campaign, &pairing->batch.path.pair, &trial))};
    }
}

static void enter(struct campaign *campaign, struct entrant *entrant, const struct impl *impl)
{
    struct station *station = &entrant->station;
    station_open(station, impl, campaign->session.timeout, campaign->wants_digests);
    json_object_set(json_object_get(campaign->document, "implementations"), impl->label,
                    station->side.description);
    journal_note_side(&campaign->journal, impl->label, station->side.description);
    self_pair_open(&entrant->alone, &campaign->suite->language, station);
    for (size_t i = 0; campaign->peer && i < trial_count(campaign); i++) {
        struct trial trial = trial_at(campaign, i);
        self_pair_learn(&entrant->alone, journalled(campaign, &entrant->alone.path.pair, &trial));
    }
}

static void leave(struct entrant *entrant)
{
    self_pair_close(&entrant->alone);
    station_close(&entrant->station);
}

static struct pairing *begin_pairing(struct campaign *campaign, const struct impl *impl,
                                     struct entrant *peer)
{
    struct pairing *pairing = allocate(sizeof(*pairing));
    struct entrant *own = peer;
    if (!peer || !same(impl->label, campaign->peer->label)) {
        own = &pairing->own;
        enter(campaign, own, impl);
    }
    peer = peer ? peer : own;
    pairing->campaign = campaign;
    pairing->batch = (struct batch){
        .alone = {&own->alone, &peer->alone},
        .jobs = allocate((MOST_PAIR_RESULTS + trial_count(campaign)) * sizeof(struct job)),
        .context = pairing,
    };
    data_path_open(&pairing->batch.path,
                   pair_of(&campaign->suite->language, &own->station, &peer->station));
    if (!check_opened(pairing) || !check_set_up(pairing))
        return pairing;
    if (campaign->supply)
        campaign->supply(campaign, &pairing->batch);
    else if (!campaign->probe_only)
        add_cases(pairing);
    return pairing;
}

static void end_pairing(void *context)
{
    struct pairing *pairing = context;
    data_path_close(&pairing->batch.path);
    if (pairing->own.station.link)
        leave(&pairing->own);
    free(pairing->batch.jobs);
    free(pairing);
}

static void run_pairs(struct campaign *campaign, struct entrant *peer)
{
    struct pool *pool =
        pool_open(&(struct pool_settings){campaign->width, campaign->session, record, end_pairing});
    size_t each = trial_count(campaign);
    size_t so_far = 0;
    for (size_t i = 0; i < campaign->impls.count && !interrupted; i++) {
        struct pairing *pairing = begin_pairing(campaign, campaign->impls.items[i], peer);
        so_far += pairing->batch.count;
        pairing->total = so_far + each * (campaign->impls.count - i - 1);
        pool_run(pool, &pairing->batch);
    }
    pool_close(pool);
}

static void cite_rules(struct campaign *campaign, const json_t *rules)
{
    for (size_t i = 0; i < json_array_size(rules); i++)
        cite_rule(campaign, text_of(json_array_get(rules, i)));
}

static void describe_cases(struct campaign *campaign)
{
    json_t *cases = json_object_get(campaign->document, "cases");
    for (size_t i = 0; i < campaign->choices.count; i++) {
        const struct case_file *file = ((const struct choice *)campaign->choices.items[i])->file;
        if (json_object_get(cases, file->id))
            continue;
        json_t *summary = json_object_get(campaign->suite->summaries, file->id);
        json_object_set(cases, file->id, summary);
        cite_rules(campaign, json_object_get(summary, "rules"));
    }
}

void campaign_add_result(struct campaign *campaign, struct batch *batch,
                         const struct case_file *file, json_t *result)
{
    batch->jobs = reallocate(batch->jobs, (batch->count + 1) * sizeof(*batch->jobs));
    batch->jobs[batch->count++] =
        (struct job){{file, file ? file->variants.items[0] : NULL, 1}, result};
    cite_rules(campaign, json_object_get(result, "rules"));
    if (!file)
        return;
    json_t *summary = summarise_case(campaign->suite, file);
    cite_rules(campaign, json_object_get(summary, "rules"));
    json_object_set_new(json_object_get(campaign->document, "cases"), file->id, summary);
}

/* Those that tell the implementations apart, with their meanings. */
static json_t *list_features(const struct catalog *catalog)
{
    json_t *features = json_object();
    const char *name;
    json_t *meaning;
    json_object_foreach (catalog->capabilities, name, meaning) {
        if (catalog_is_feature(catalog, name))
            json_object_set(features, name, meaning);
    }
    return features;
}

void campaign_run(struct campaign *campaign)
{
    json_t *document = campaign->document;
    json_object_update_new(document,
                           json_pack("{s:s,s:n,s:b,s:{},s:{},s:{},s:[],s:[]}", "started",
                                     utc_now().text, "finished", "complete", false,
                                     "implementations", "cases", "rules", "waivers", "results"));
    json_object_set_new(document, "features", list_features(&campaign->suite->catalog));
    describe_cases(campaign);
    if (campaign->display->begin)
        campaign->display->begin();

    struct entrant peer;
    if (campaign->peer)
        enter(campaign, &peer, campaign->peer);
    run_pairs(campaign, campaign->peer ? &peer : NULL);
    if (campaign->peer)
        leave(&peer);

    set_text(document, "finished", utc_now().text);
    json_object_set_new(document, "complete", json_boolean(!interrupted));
    json_object_set_new(document, "waivers", waiving_report(&campaign->waiving));
    campaign->display->end(document);
    if (fflush(stdout) != 0)
        fail_output(campaign, "to standard output");
}
