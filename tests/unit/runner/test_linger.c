#include "tests/unit/runner/check.h"

#include <sys/eventfd.h>
#include <unistd.h>

#include "util/clock.h"
#include "util/linger.h"

static void it_answers_as_poll_does_whether_it_lingers_or_not(void **state)
{
    (void)state;
    for (int lingers = 0; lingers <= 1; lingers++) {
        struct pollfd bell = {.fd = eventfd(0, 0), .events = POLLIN};
        double start = monotonic_now();
        assert_int_equal(poll_lingering(&bell, 1, 0.002, lingers ? start : 0), 0);
        assert_true(monotonic_now() - start >= 0.0019);

        assert_int_equal(eventfd_write(bell.fd, 1), 0);
        assert_int_equal(poll_lingering(&bell, 1, 0, lingers ? monotonic_now() : 0), 1);
        assert_int_equal(poll_lingering(&bell, 1, 600, lingers ? monotonic_now() : 0), 1);
        assert_int_equal(bell.revents, POLLIN);
        close(bell.fd);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_answers_as_poll_does_whether_it_lingers_or_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
