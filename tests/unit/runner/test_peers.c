/* The decision alone: nothing here connects. The addresses are those for examples, RFC 5737. */
#include "runner/agent/peers.h"
#include "tests/unit/runner/check.h"

static bool admits(const char *address, const char *peers)
{
    return peers_admit(address, peers, NULL).code == PF_SUCCESS;
}

static void another_machine_must_be_among_the_peers(void **state)
{
    (void)state;
    const char *peers = "203.0.113.64/26,2001:db8::/32";
    assert_true(admits("203.0.113.127:5000", peers));
    assert_true(admits("[2001:db8::1]:5000", peers));
    assert_true(admits("2001:db8::1:5000", peers));
    assert_false(admits("203.0.113.128:5000", peers));
    assert_false(admits("203.0.113.127:22", peers));
    assert_false(admits("203.0.113.127:65558", peers));
    assert_false(admits("203.0.113.127:5000", NULL));
}

static void this_machine_is_refused_in_any_spelling(void **state)
{
    static const char *const spellings[] = {
        "127.0.0.1:5000", "127.1:5000", "0.0.0.0:5000", "[::]:5000", "[::ffff:127.0.0.1]:5000",
        "[::1]:5000",     "raw/02:500", "02001388",     "",
    };
    (void)state;
    for (size_t i = 0; i < sizeof(spellings) / sizeof(*spellings); i++) {
        assert_false(admits(spellings[i], "::/0"));
        assert_true(admits(spellings[i], "any"));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(another_machine_must_be_among_the_peers),
        cmocka_unit_test(this_machine_is_refused_in_any_spelling),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
