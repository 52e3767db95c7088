/* Which rule governs a check, and who is blamed, for pairs of two APIs. */
#include "tests/unit/runner/check.h"

#include "runner/judge/ledger.h"

static const struct rule dat_must = {.id = "D", .api = "dat", .strength = STRENGTH_MUST};
static const struct rule ofi_should = {.id = "O", .api = "ofi", .strength = STRENGTH_SHOULD};
static const struct rule ofi_later = {
    .id = "L", .api = "ofi", .strength = STRENGTH_MUST, .since = "1.18"};
static const struct rule dat_disputed = {
    .id = "X", .api = "dat", .strength = STRENGTH_MUST, .disputed = "the sources disagree"};

/* The result, as "VERDICT BLAME VIOLATED", of one check that does not hold. */
static void assert_broken(struct check check, const struct rule *a, const struct rule *b,
                          const char *expected)
{
    struct arena arena = {0};
    struct side dat = {&(struct impl){.api = "dat", .label = "a"},
                       json_pack("{s:{s:s}}", "conventions", "order", "little")};
    struct side ofi = {&(struct impl){.api = "ofi", .label = "b"},
                       json_pack("{s:{s:s},s:{s:s}}", "conventions", "order", "big", "facts",
                                 "api_version", "1.17")};
    const struct side *const sides[] = {&dat, &ofi};
    list_append(&arena, &check.citation.rules, a);
    list_append(&arena, &check.citation.rules, b);

    struct ledger ledger;
    json_t *result = json_object();
    ledger_open(&ledger, NULL, sides, false);
    ledger_record(&ledger, &check, ANSWER_BROKEN, "this", "that");
    ledger_conclude(&ledger, result);
    ledger_release(&ledger);
    assert_string_equal(
        arena_format(&arena, "%s %s %s", text_at(result, "verdict"), text_at(result, "blame"),
                     text_of(json_array_get(json_object_get(result, "violated"), 0))),
        expected);
    json_decref(result);
    json_decref(dat.description);
    json_decref(ofi.description);
    arena_release(&arena);
}

static void a_rule_belongs_to_the_side_whose_behaviour_it_is(void **state)
{
    (void)state;
    assert_broken((struct check){.by = SIDE_IMPL}, &dat_must, &ofi_should, "fail impl D");
    assert_broken((struct check){.by = SIDE_PEER}, &dat_must, &ofi_should, "warn peer O");
}

static void with_either_side_at_fault_the_more_lenient_rule_counts(void **state)
{
    (void)state;
    assert_broken((struct check){.by = SIDE_EITHER}, &dat_must, &ofi_should, "warn unknown O");
    assert_broken((struct check){.by = SIDE_EITHER}, &dat_must, &ofi_later, "info  ");
}

static void nobody_fails_on_a_disputed_rule_or_one_of_another_version(void **state)
{
    (void)state;
    assert_broken((struct check){.by = SIDE_IMPL}, &dat_disputed, &ofi_should, "info  ");
    assert_broken((struct check){.by = SIDE_PEER}, &dat_must, &ofi_later, "info  ");
}

static void only_a_convention_in_which_the_sides_differ_is_a_mismatch(void **state)
{
    (void)state;
    assert_broken((struct check){.convention = "order"}, &dat_must, &ofi_should, "mismatch  ");
    assert_broken((struct check){.convention = "other"}, &dat_must, &ofi_should, "fail impl D");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rule_belongs_to_the_side_whose_behaviour_it_is),
        cmocka_unit_test(with_either_side_at_fault_the_more_lenient_rule_counts),
        cmocka_unit_test(nobody_fails_on_a_disputed_rule_or_one_of_another_version),
        cmocka_unit_test(only_a_convention_in_which_the_sides_differ_is_a_mismatch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
