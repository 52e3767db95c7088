"""Each case of verbs catches its seeded faults. It takes minutes, so test-lab leaves it out."""

import re

from tests.support import ROOT, Scratch, plugfest

# Neither device passes these, so no fault can be seen to break them here.
NEVER_PASS = {"verbs-errors/access-event", "verbs-errors/last-receive", "verbs-memory/zero-based"}


class SeededFaults(Scratch):
    def test_each_is_caught_on_one_of_the_devices(self):
        done = plugfest("lab", "--", "plugfest", "selfcheck", "--only", "faults", "--quick",
                        "-j", 2, "--impl", "verbs:rxe0", "--impl", "verbs:siw0",
                        *sorted((ROOT / "cases").glob("verbs-*")), cwd=self.folder, timeout=None)
        failed = re.findall(r"^not ok \d+ - (\S+).*\n.*\n  message: (.*)", done.stdout, re.M)
        self.assertEqual({case for case, _ in failed}, NEVER_PASS, done.stdout + done.stderr)
        for case, message in failed:
            self.assertIn("without a fault it is a warn", message, case)
        self.assertNotIn("# SKIP", done.stdout)
