"""A device meets the verbs level. It takes minutes, so only test-lab-full runs it."""

from tests.support import Scratch, plugfest


class Certification(Scratch):
    def test_rxe_meets_the_verbs_level(self):
        done = plugfest("lab", "--", "plugfest", "certify", "--level", "verbs-rc-1",
                        "--impl", "verbs:rxe0", "-o", "bundle", cwd=self.folder, timeout=1800)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        done = plugfest("verify", self.folder / "bundle")
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
