"""Every Python command under 3.9. `make test-python-3.9` installs that, and runs this."""

import subprocess
import sys

from tests.matrix.rosters import MatrixTest
from tests.support import BUILD, ROOT, plugfest

PYTHON = BUILD / "python-3.9/bin/python3"


class OldestPython(MatrixTest):
    def call(self, *arguments, status=0):
        done = plugfest(*arguments, cwd=self.folder, env={"PLUGFEST_PYTHON": str(PYTHON)})
        self.assert_status(done, status)
        self.assertNotIn("Traceback", done.stderr)
        return done.stdout + done.stderr

    def test_every_module_can_be_imported(self):
        modules = [".".join(file.relative_to(ROOT).with_suffix("").parts)
                   for folder in ("reports", "runner", "impls")
                   for file in (ROOT / folder).rglob("*.py")]
        version = subprocess.check_output(
            [PYTHON, "-B", "-c", f"import sys, {', '.join(modules)}; print(sys.version)"],
            cwd=ROOT, text=True)
        self.assertRegex(version, r"^3\.9\.")

    def test_a_matrix_and_what_follows_from_its_results(self):
        self.roster({"acme": {"impl": "ref"}, "bolt": {"impl": "ref", "private": "yes"}})
        self.call(*self.arguments())
        self.call(*self.arguments("--rerun", "bolt"))
        self.call("report", "day/result.json", "-o", "press", "--public")
        self.assertRegex((self.folder / "press/report.md").read_text(), r"12 pass.* \d\d:\d\d UTC")

    def test_a_night(self):
        case = ["--variant", "first", "lmr-free/remote-write"]
        self.call("run", "--json", "old.json", *case)
        self.call("run", "--json", "new.json", "--impl", "ref,fault=key-survives-free", *case,
                  status=1)
        self.assertIn("1 regression", self.call("diff", "old.json", "new.json", status=1))
        self.assertIn("FREE-07", self.call("baseline", "new.json", "--expires", "2999-01-01"))
        self.call("bench", "--seconds", "0.001", "--variant", "first", "--json", "bench.json")
        self.call("report", "new.json", "bench.json", "-o", "report")
        self.assertIn("Measurements", (self.folder / "report/index.html").read_text())

    def test_certification(self):
        self.call("certify", "--level", "dat-core", "--impl", "ref", "-o", "bundle.tgz")
        self.assertIn("valid", self.call("verify", "bundle.tgz"))
        # The certificate is compared byte by byte, so every version must render the same.
        elsewhere = plugfest("verify", self.folder / "bundle.tgz",
                             env={"PLUGFEST_PYTHON": sys.executable})
        self.assert_status(elsewhere, 0)

    def test_selfcheck(self):
        self.assertIn("0 failed", self.call("selfcheck", "--impl", "ref", "lmr-free/remote-write"))

    def test_the_arguments_of_the_lab(self):
        self.assertIn("name the command", self.call("lab", "--", status=2))
        self.assertIn("no such folder", self.call("lab", "--share", "gone", "--", "true", status=2))
