/* The judge, on records that are written here: no party runs, and no time passes. */
#include "tests/unit/runner/check.h"

#include "runner/judge/judge.h"
#include "runner/load/yaml.h"
#include "runner/steps/steps.h"

static const struct rule must = {.id = "MUST", .api = "any", .strength = STRENGTH_MUST};
static const struct rule other = {.id = "OTHER", .api = "any", .strength = STRENGTH_MUST};
static const struct rule open_rule = {.id = "OPEN", .api = "any", .strength = STRENGTH_UNDEFINED};
static const struct rule own_rules[] = {
    {.id = "PF-DECLARED", .api = "any", .strength = STRENGTH_MUST},
    {.id = "PF-CRASH", .api = "any", .strength = STRENGTH_MUST},
    {.id = "PF-HANG", .api = "any", .strength = STRENGTH_MUST},
    {.id = "PF-STRAY", .api = "any", .strength = STRENGTH_MUST},
};

static struct {
    struct reading reading;
    struct catalog catalog;
    struct side side;
    const struct side *sides[2];
    struct scenario scenario;
    struct record record;
} rig;

static json_t *parse(const char *text)
{
    char *quoted = copy_text(text);
    for (char *at = quoted; (at = strchr(at, '\''));)
        *at = '"';
    json_t *json = json_loads(quoted, 0, NULL);
    free(quoted);
    assert_non_null(json);
    return json;
}

static void add_rule(const struct rule *rule)
{
    list_append(&rig.reading.arena, &rig.catalog.rules, rule);
    set_number(rig.catalog.rule_numbers, rule->id, (int64_t)rig.catalog.rules.count);
}

/* Party a has the regions src and dst, and party b the same; the steps start on line 8. */
static void plan(const char *steps)
{
    static const struct impl impl = {.api = "test", .label = "test"};
    rig.catalog =
        (struct catalog){.rule_numbers = json_object(), .limits = parse("{'page': 4096}")};
    add_rule(&must);
    add_rule(&other);
    add_rule(&open_rule);
    for (size_t i = 0; i < COUNT_OF(own_rules); i++)
        add_rule(&own_rules[i]);
    rig.side = (struct side){
        &impl, parse("{'capabilities': ['connected', 'reliable', 'send', 'rdma-write', "
                     "'rdma-read'], 'limits': {'page': 4096, 'max_segments': 1, "
                     "'max_message': 64}}")};
    rig.sides[SIDE_IMPL] = rig.sides[SIDE_PEER] = &rig.side;

    const char *text = arena_format(&rig.reading.arena,
                                    "format: 1\ntitle: A test\nparties:\n"
                                    "  a: &both {regions: {src: {size: 8}, dst: {size: 8}}}\n"
                                    "  b: *both\nconnect: [[a, b]]\nsteps:\n%s",
                                    steps);
    const struct case_file *file = case_from_node(
        &rig.reading, "test", yaml_read_bytes(&rig.reading, "test", text, strlen(text)));
    scenario_plan(&rig.scenario, &(struct language){&rig.catalog, all_steps}, file,
                  file->variants.items[0], rig.sides);
    assert_false(report_problems(&rig.scenario.reading));
    assert_null(rig.scenario.skip);
    record_open(&rig.record, &rig.reading.arena, &rig.scenario, 5);
    rig.record.circumstances.in_contact = true;
}

static const struct step *next_step(void)
{
    const struct step *step = rig.scenario.steps.items[rig.record.moment - 1];
    record_begin_step(&rig.record, step);
    return step;
}

static const struct role *party(char name)
{
    return rig.scenario.roles.items[name - 'a'];
}

static const struct reply *reply_to(struct request request, const char *text)
{
    struct reply *reply = arena_allocate(&rig.reading.arena, sizeof(*reply));
    json_t *json = parse(text);
    assert_null(decode_reply(&rig.reading.arena, json, &request, reply));
    json_decref(json);
    return reply;
}

static const struct arrival *arrives(char name, const char *text)
{
    struct event event;
    json_t *json = parse(text);
    set_number(json, "number", 1);
    assert_null(decode_event(&rig.reading.arena, json, &event));
    json_decref(json);
    return record_arrival(&rig.record, party(name), &event);
}

/* The next step is a call, which returns this. */
static struct operation *returns(const char *text)
{
    const struct step *step = next_step();
    struct operation *operation = operation_of(&rig.record, step->label);
    const struct reply *reply = reply_to((struct request){OP_POST}, text);
    if (operation)
        *operation = (struct operation){step->label, reply, rig.record.moment,
                                        arrivals_of(&rig.record, step->role)->count};
    record_observe(&rig.record,
                   (struct observation){SAW_CALL, step->role, reply, .operation = operation});
    return operation;
}

/* The next step sees this. */
static void sees(struct observation seen)
{
    seen.role = next_step()->role;
    record_observe(&rig.record, seen);
}

static void sees_memory(int differing)
{
    const char *text = arena_format(
        &rig.reading.arena,
        "{'status': 'success', 'differing': %d, 'first': 0, 'observed': '01', 'expected': 'ee'}",
        differing);
    sees((struct observation){
        SAW_MEMORY,
        .reply = reply_to((struct request){OP_INSPECT, .memory.has_content = true}, text)});
}

/* As "VERDICT [RULES JUDGED] [RULES BROKEN]", and a part of the message. */
static void assert_verdict(const char *expected, const char *message)
{
    json_t *result = json_object();
    judge(&rig.scenario, &rig.record, false, result);
    struct text summary = {0};
    text_add(&summary, "%s", text_at(result, "verdict"));
    for (const char *const *key = (const char *[]){"rules", "violated", NULL}; *key; key++) {
        text_add(&summary, " [");
        for (size_t i = 0; i < json_array_size(json_object_get(result, *key)); i++)
            text_add(&summary, "%s%s", i ? " " : "",
                     text_of(json_array_get(json_object_get(result, *key), i)));
        text_add(&summary, "]");
    }
    assert_string_equal(summary.bytes, expected);
    if (!strstr(text_at(result, "message"), message))
        fail_msg("'%s' lacks '%s'", text_at(result, "message"), message);
    free(summary.bytes);
    json_decref(result);

    scenario_release(&rig.scenario);
    json_decref(rig.catalog.rule_numbers);
    json_decref(rig.catalog.limits);
    json_decref(rig.side.description);
    arena_release(&rig.reading.arena);
    memset(&rig, 0, sizeof(rig));
}

#define SUCCESS "{'status': 'success'}"
#define UNCHANGED(mode, rule)                                                                      \
    "- b: {" mode ": memory, at: dst, equals: unchanged, rule: " rule "}\n"
#define BAD_WRITE                                                                                  \
    "- a: {write: w, from: src, to: b.dst}\n- a: {expect: refusal, of: w, rule: MUST}\n"

static const struct report timeout = {CODE_TIMEOUT, "it did not complete"};

static void a_check_is_held_or_broken_by_what_it_saw(void **state)
{
    (void)state;
    plan(UNCHANGED("expect", "MUST"));
    sees_memory(0);
    assert_verdict("pass [MUST] []", "");
    plan(UNCHANGED("expect", "MUST"));
    sees_memory(3);
    assert_verdict("fail [MUST] [MUST]", "3 of 8 bytes differ");
}

static void a_check_that_was_not_reached_earns_no_pass(void **state)
{
    (void)state;
    plan(UNCHANGED("expect", "MUST") UNCHANGED("control", "OPEN") UNCHANGED("expect", "OTHER"));
    sees_memory(0);
    sees_memory(1);
    assert_verdict("info [MUST] []", "not observed on line 10: the case stopped on line 9");
}

static void what_follows_a_false_assumption_does_not_apply(void **state)
{
    (void)state;
    plan(UNCHANGED("expect", "MUST") UNCHANGED("assume", "MUST") UNCHANGED("expect", "OTHER"));
    sees_memory(0);
    sees_memory(1);
    assert_verdict("pass [MUST] []", "");
}

static void a_call_that_may_fail_and_stops_is_a_gate(void **state)
{
    (void)state;
    plan(UNCHANGED("expect", "MUST") "- a: {free: src, may-fail: yes, stop: yes}\n" UNCHANGED(
        "expect", "OTHER"));
    sees_memory(0);
    returns("{'status': 'again'}");
    assert_verdict("pass [MUST] []", "");
}

static void judge_fact(const char *matcher, const char *facts, const char *verdict)
{
    plan(arena_format(&rig.reading.arena, "- a: {free: src, facts: {size: %s}, rule: MUST}\n%s",
                      matcher, UNCHANGED("expect", "OTHER")));
    returns(arena_format(&rig.reading.arena, "{'status': 'success', 'facts': {%s}}", facts));
    sees_memory(0);
    assert_verdict(verdict, "");
}

static void an_absent_fact_neither_holds_nor_breaks_a_rule(void **state)
{
    (void)state;
    judge_fact("8", "'size': 8", "pass [MUST OTHER] []");
    judge_fact("8", "'size': 7", "fail [MUST OTHER] [MUST]");
    judge_fact("8", "", "info [OTHER] []");
    judge_fact("{not: 0}", "", "info [OTHER] []");
    judge_fact("{lacks: FLAG}", "", "info [OTHER] []");
    judge_fact("[8, none]", "", "pass [OTHER] []");
    judge_fact("none", "", "pass [MUST OTHER] []");
}

static void judge_refusal(const char *event_before, const char *status, const char *verdict,
                          const char *message)
{
    plan(BAD_WRITE);
    if (event_before)
        arrives('a', event_before);
    const struct operation *write = returns(SUCCESS);
    const struct arrival *completion = arrives(
        'a', arena_format(&rig.reading.arena,
                          "{'kind': 'completion', 'operation': 1, 'status': '%s'}", status));
    sees((struct observation){SAW_OUTCOME, .operation = write,
                              .outcome = &completion->event.report});
    assert_verdict(verdict, message);
}

static void a_refusal_must_be_of_the_operation_itself(void **state)
{
    (void)state;
    judge_refusal(NULL, "remote-access", "pass [MUST] []", "");
    judge_refusal(NULL, "success", "fail [MUST] [MUST]", "expected write w: an error");
    judge_refusal("{'kind': 'ended', 'status': 'success', 'endpoint': 'ep'}", "flushed",
                  "info [] []", "its connection was gone before");
    judge_refusal(NULL, "unsupported", "info [] []", "says nothing of the access");
    judge_refusal(NULL, "harness", "error [] []", "");
    judge_refusal(NULL, "no-resources", "error [] []", "ran out of resources");
}

static void a_marker_that_fails_for_no_reason_is_a_fail(void **state)
{
    (void)state;
    plan("- a: {settle: ep}\n- a: {expect: nothing, rule: MUST}\n");
    sees((struct observation){SAW_SETTLING, .outcome = &timeout});
    assert_verdict("fail [PF-DECLARED] [PF-DECLARED]", "a marker succeeds");
}

static void behind_a_lost_marker_only_a_change_counts(void **state)
{
    (void)state;
    for (int differing = 0; differing <= 1; differing++) {
        plan("- a: {write: w, from: src, to: b.dst, may-fail: yes}\n"
             "- a: {settle: ep}\n" UNCHANGED("expect", "MUST"));
        returns(SUCCESS);
        sees((struct observation){SAW_SETTLING, .outcome = &timeout});
        sees_memory(differing);
        assert_verdict(differing ? "fail [MUST] [MUST]" : "info [] []",
                       differing ? "1 of 8 bytes differ" : "the marker of line 9 never came back");
    }
}

static void an_order_that_nobody_promised_convicts_nobody(void **state)
{
    (void)state;
    for (int by_marker = 0; by_marker <= 1; by_marker++) {
        plan("- a: {send: s, from: src}\n" UNCHANGED("expect", "MUST"));
        const struct operation *send = returns(SUCCESS);
        record_observe(&rig.record,
                       (struct observation){SAW_DISORDER, party('a'), .operation = send,
                                            .text = "order", .by_marker = by_marker});
        if (!by_marker)
            sees_memory(1);
        assert_verdict(by_marker ? "skip [] []" : "info [] []", "without a promise of order");
    }
}

static void a_lost_message_fails_whatever_its_check_cites(void **state)
{
    (void)state;
    for (int sent = 0; sent <= 1; sent++) {
        plan(arena_format(
            &rig.reading.arena,
            "- b: {receive: r, to: dst}\n- a: {%s}\n- b: {observe: completion, of: r}\n",
            sent ? "send: s, from: src" : "free: src"));
        const struct operation *receive = returns(SUCCESS);
        returns(SUCCESS);
        sees((struct observation){SAW_COMPLETION, .operation = receive});
        assert_verdict(sent ? "fail [PF-DECLARED] [PF-DECLARED]" : "info [] []", "none in 5 s");
    }
}

static void a_free_that_fails_at_the_end_is_a_fail(void **state)
{
    (void)state;
    plan(UNCHANGED("expect", "MUST"));
    sees_memory(0);
    record_begin_step(&rig.record, NULL);
    const struct reply *reply = reply_to((struct request){OP_CLOSE},
                                         "{'status': 'success', 'leftovers': "
                                         "[{'kind': 'region', 'name': 'dst', 'status': 'busy'}]}");
    record_observe(&rig.record, (struct observation){SAW_CLOSING, party('b'), reply});
    assert_verdict("fail [MUST PF-DECLARED] [PF-DECLARED]", "freeing the region dst");
}

static void a_hang_breaks_the_rule_of_a_call_that_blocks(void **state)
{
    (void)state;
    for (int blocks = 0; blocks <= 1; blocks++) {
        plan(blocks ? "- a: {free: src, blocks: yes, rule: MUST}\n"
                    : "- a: {free: src, rule: MUST}\n");
        sees((struct observation){SAW_HANG, .text = "did not answer"});
        assert_verdict(blocks ? "fail [MUST] [MUST]" : "fail [PF-HANG] [PF-HANG]",
                       "did not answer");
    }
}

static void judge_crash_after(const char *keys, const char *verdict)
{
    static const struct ending crashed = {
        .signal = "SIGSEGV", .outside = "", .error = "", .err = "", .trace = ""};
    plan(arena_format(&rig.reading.arena, "- a: {free: src, rule: MUST%s}\n", keys));
    returns(SUCCESS);
    record_begin_step(&rig.record, NULL);
    rig.record.parties[0].ended = &crashed;
    record_observe(&rig.record, (struct observation){SAW_ENDING, party('a')});
    assert_verdict(verdict, "");
}

static void a_crash_is_charged_as_the_steps_before_it_say(void **state)
{
    (void)state;
    judge_crash_after("", "fail [MUST PF-CRASH] [PF-CRASH]");
    judge_crash_after(", survives: yes", "fail [MUST] [MUST]");
    judge_crash_after(", undefined: yes", "pass [MUST] []");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_check_is_held_or_broken_by_what_it_saw),
        cmocka_unit_test(a_check_that_was_not_reached_earns_no_pass),
        cmocka_unit_test(what_follows_a_false_assumption_does_not_apply),
        cmocka_unit_test(a_call_that_may_fail_and_stops_is_a_gate),
        cmocka_unit_test(an_absent_fact_neither_holds_nor_breaks_a_rule),
        cmocka_unit_test(a_refusal_must_be_of_the_operation_itself),
        cmocka_unit_test(a_marker_that_fails_for_no_reason_is_a_fail),
        cmocka_unit_test(behind_a_lost_marker_only_a_change_counts),
        cmocka_unit_test(an_order_that_nobody_promised_convicts_nobody),
        cmocka_unit_test(a_lost_message_fails_whatever_its_check_cites),
        cmocka_unit_test(a_free_that_fails_at_the_end_is_a_fail),
        cmocka_unit_test(a_hang_breaks_the_rule_of_a_call_that_blocks),
        cmocka_unit_test(a_crash_is_charged_as_the_steps_before_it_say),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
