"""The locked-memory limit, on a provider that is charged for what it registers."""

import subprocess

from tests.support import CORE_AREAS, ROOT, Scratch, having, run

DEFAULT_KIB = 8192
# What pinning-libdat.c charges before the first region.
QUEUES_KIB = 1024


class Limit(Scratch):
    def setUp(self):
        super().setUp()
        self.library = self.folder / "libdat2.so"
        subprocess.run(["cc", "-shared", "-fPIC", "-D_GNU_SOURCE", "-o", self.library,
                        ROOT / "tests/e2e/pinning-libdat.c", "-Wl,--no-as-needed", "-ldat2"],
                       check=True)

    def run_with(self, kib, *arguments):
        """In a user namespace the limit binds root too, as it does in most containers."""
        via = f"prlimit --memlock={kib << 10} unshare --map-root-user"
        return run("--impl", f"ref,name=card,needs=exact-bounds,lib={self.library},via={via}",
                   *arguments)

    def assert_only_the_limit_is_blamed(self, done, kib):
        self.assertEqual(having(done.results, "fail", "warn", "mismatch"), [])
        self.assertEqual(done.returncode, 3)
        for message in having(done.results, "error"):
            self.assertIn(f"locked-memory limit is {kib} KiB: raise it with ulimit -l", message)

    def test_the_default_suffices_for_every_case(self):
        done = self.run_with(DEFAULT_KIB)
        self.assertEqual(having(done.results, "error", "fail"), [])
        self.assertEqual(done.returncode, 0)

    def test_a_case_that_needs_more_is_an_error_that_names_the_cure(self):
        done = self.run_with(QUEUES_KIB + 16, "--variant", "first")
        self.assert_only_the_limit_is_blamed(done, QUEUES_KIB + 16)
        self.assertTrue(having(done.results, "pass"))

    def test_a_limit_that_allows_nothing_is_one_error(self):
        for kib in 0, 64:
            with self.subTest(kib):
                done = self.run_with(kib, *CORE_AREAS)
                self.assert_only_the_limit_is_blamed(done, kib)
                self.assertEqual(len(done.results), 1)
