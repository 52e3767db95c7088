#include "tests/unit/runner/check.h"

#include "runner/messages/calls.h"

static struct arena arena;

static const struct native_call *only_call(const char *trace)
{
    struct list calls = decode_calls(&arena, trace);
    assert_int_equal(calls.count, 1);
    return calls.items[0];
}

static void a_call_falls_into_its_parts(void **state)
{
    (void)state;
    const struct native_call *call = only_call(
        "\n3 12 f(ep, &(T){.a=1, .b=g(2, 3)}, \"a,)\", &n) = E (0x1); n=4; e={.x=1, .y=2}");
    assert_int_equal(call->turn, 3);
    assert_int_equal(call->line, 12);
    assert_string_equal(call->function, "f");
    assert_int_equal(call->arguments.count, 4);
    assert_string_equal(call->arguments.items[1], "&(T){.a=1, .b=g(2, 3)}");
    assert_string_equal(call->arguments.items[2], "\"a,)\"");
    assert_string_equal(call->result, "E (0x1)");
    assert_int_equal(call->outputs.count, 2);
    assert_string_equal(call->outputs.items[1], "e={.x=1, .y=2}");
    assert_false(call->incomplete);
}

static void only_a_call_that_never_returned_has_no_result(void **state)
{
    (void)state;
    assert_null(only_call("\n1 0 f(&(T){.a=1})")->result);
    assert_non_null(only_call("\n1 0 f() = ")->result);
    assert_non_null(only_call("\n1 0 SET(a, b)")->result);
}

static void what_is_lost_is_marked(void **state)
{
    (void)state;
    const struct native_call *call = only_call("\n1 0 f() = 0" CALLS_DROPPED);
    assert_true(call->incomplete);
    assert_string_equal(call->result, "0");
    assert_true(only_call("\n1 0 f({1, 2... = 0")->incomplete);
}

static void any_text_is_kept(void **state)
{
    (void)state;
    assert_string_equal(only_call("\n1 0 as read earlier = }) \"")->text,
                        "as read earlier = }) \"");
    assert_null(only_call("\n1 0 as read (earlier)")->function);
    assert_string_equal(only_call("7")->text, "");
    assert_int_equal(decode_calls(&arena, "\n\n").count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_call_falls_into_its_parts),
        cmocka_unit_test(only_a_call_that_never_returned_has_no_result),
        cmocka_unit_test(what_is_lost_is_marked),
        cmocka_unit_test(any_text_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
