#include "tests/unit/runner/check.h"

#include "util/json.h"
#include "util/text.h"

static void assert_printable(const char *bytes, size_t length, const char *expected)
{
    char *text = printable(bytes, length);
    assert_string_equal(text, expected);
    free(text);
}

static void printable_keeps_text_and_spells_out_the_rest(void **state)
{
    (void)state;
    assert_printable("caf\xc3\xa9\n\t", 7, "caf\xc3\xa9\n\t");
    assert_printable("a\0b\x1b[31m", 8, "a\\x00b\\x1b[31m");
    assert_printable("\xc3", 1, "\\xc3");
    assert_printable("\xc0\xaf", 2, "\\xc0\\xaf");          /* overlong */
    assert_printable("\xed\xa0\x80", 3, "\\xed\\xa0\\x80"); /* a surrogate */
    assert_printable("\xef\xbf\xbe", 3, "\\xef\\xbf\\xbe"); /* not allowed in XML */
    assert_printable("\xc2\x9b", 2, "\\xc2\\x9b");          /* a terminal's CSI */
}

static void any_bytes_become_valid_utf8(void **state)
{
    (void)state;
    unsigned seed = 1;
    for (int round = 0; round < 20000; round++) {
        char bytes[12];
        for (size_t i = 0; i < sizeof(bytes); i++)
            bytes[i] = (char)(rand_r(&seed) >> 8);
        char *text = printable(bytes, sizeof(bytes));
        json_t *checked = json_string(text);
        assert_non_null(checked);
        assert_printable(text, strlen(text), text);
        json_decref(checked);
        free(text);
    }
}

static void quoted_words_split_back_into_themselves(void **state)
{
    (void)state;
    const char *words[] = {"plain", "", "two words", "it's", "a\"b", "back\\slash", "$(x);*"};
    struct text line = {0};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        text_add_shell_word(&line, words[i]);
    struct arena arena = {0};
    struct list split = {0};
    assert_true(split_command(&arena, line.bytes, &split));
    assert_int_equal(split.count, COUNT_OF(words));
    for (size_t i = 0; i < COUNT_OF(words); i++)
        assert_string_equal(split.items[i], words[i]);
    assert_false(split_command(&arena, "ssh 'open", &split));
    arena_release(&arena);
    free(line.bytes);
}

static void versions_compare_as_numbers(void **state)
{
    (void)state;
    assert_true(compare_versions("1.9", "1.17") < 0);
    assert_true(compare_versions("2", "1.99.9") > 0);
    assert_int_equal(compare_versions("1.17", "1.17.0"), 0);
}

static void only_a_close_word_is_suggested(void **state)
{
    (void)state;
    struct nearest slip = {.word = "wirte"};
    struct nearest other = {.word = "banana"};
    const char *known[] = {"read", "write", "wait"};
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        nearest_consider(&slip, known[i]);
        nearest_consider(&other, known[i]);
    }
    assert_string_equal(slip.best, "write");
    assert_null(other.best);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(printable_keeps_text_and_spells_out_the_rest),
        cmocka_unit_test(any_bytes_become_valid_utf8),
        cmocka_unit_test(quoted_words_split_back_into_themselves),
        cmocka_unit_test(versions_compare_as_numbers),
        cmocka_unit_test(only_a_close_word_is_suggested),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
