/* What becomes of a finished result when a second run confirms its findings, or does not. */
#include "tests/unit/runner/check.h"

#include "runner/judge/findings.h"

/* Two fails of one party as it closes, which have no line. */
static json_t *stray_and_hang(void)
{
    return json_pack("{s:s,s:[sss],s:[ss],s:[{s:s,s:s,s:s},{s:s,s:s,s:s}]}", "verdict", "fail",
                     "rules", "HELD", "PF-STRAY", "PF-HANG", "violated", "PF-STRAY", "PF-HANG",
                     "findings", "verdict", "fail", "rule", "PF-STRAY", "party", "a", "verdict",
                     "fail", "rule", "PF-HANG", "party", "a");
}

static json_t *finding_of(const json_t *result, size_t index)
{
    return json_array_get(json_object_get(result, "findings"), index);
}

static void a_finding_recurs_behind_another_of_its_line(void **state)
{
    (void)state;
    json_t *first = stray_and_hang();
    json_t *again = stray_and_hang();
    assert_true(finding_recurs(finding_of(first, 1), again));
    json_array_remove(json_object_get(again, "findings"), 1);
    assert_false(finding_recurs(finding_of(first, 1), again));
    json_decref(first);
    json_decref(again);
}

static void the_rule_of_a_withdrawn_finding_has_not_held(void **state)
{
    (void)state;
    json_t *result = stray_and_hang();
    withdraw_finding(result, finding_of(result, 1), "it did not happen again");
    assert_string_equal(text_at(result, "verdict"), "fail");
    json_t *expected = json_pack("[ss]", "HELD", "PF-STRAY");
    assert_true(json_equal(json_object_get(result, "rules"), expected));
    assert_false(array_has(json_object_get(result, "violated"), "PF-HANG"));
    json_decref(expected);
    json_decref(result);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_finding_recurs_behind_another_of_its_line),
        cmocka_unit_test(the_rule_of_a_withdrawn_finding_has_not_held),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
