#include "tests/unit/runner/check.h"

#include "runner/load/number.h"
#include "util/text.h"

static bool constant(void *context, const char *name, wide_int *value)
{
    (void)context;
    *value = 4096;
    return same(name, "page");
}

static const char *variable(void *context, const char *name)
{
    (void)context;
    return same(name, "len") ? "page+1" : same(name, "loop") ? "$loop+$loop" : NULL;
}

static const struct number_names names = {NULL, constant, variable};

static void numbers_are_read_as_people_write_them(void **state)
{
    static const struct {
        const char *text;
        uint64_t value;
    } cases[] = {
        {"0", 0},           {"4k", 4096},         {"4 KiB", 4096},
        {"1MiB", 1 << 20},  {"0xEE", 0xEE},       {"1_000", 1000},
        {"2*page+1", 8193}, {"2*$len", 8194},     {"${len}-1", 4096},
        {"(1+2)*3", 9},     {"min(page 64)", 64}, {"max(1, 2)", 2},
        {"7%4|8", 11},      {"-1", UINT64_MAX},   {"0xFFFFFFFFFFFFFFFF&0xF0", 0xF0},
    };
    (void)state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct number number = number_evaluate(cases[i].text, &names);
        assert_string_equal(number.problem, "");
        assert_int_equal((uint64_t)number.value, cases[i].value);
    }
}

static void what_is_wrong_or_ambiguous_says_why(void **state)
{
    static const char *const cases[][2] = {
        {"18446744073709551616", "overflows"},
        {"0xFFFFFFFFFFFFFFFF*0xFFFFFFFFFFFFFFFF", "overflows"},
        {"99999999999999 GiB", "overflows"},
        {"010", "octal"},
        {"4KB", "write KiB"},
        {"1/0", "zero"},
        {"1.5", "does not belong"},
        {"pages", "not known"},
        {"$other", "no variable"},
        {"$loop", "refers to itself"},
        {"(1", "')'"},
        {"", "missing"},
    };
    (void)state;
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_non_null(strstr(number_evaluate(cases[i][0], &names).problem, cases[i][1]));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_are_read_as_people_write_them),
        cmocka_unit_test(what_is_wrong_or_ambiguous_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
