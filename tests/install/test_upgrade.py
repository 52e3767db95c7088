"""What people wrote for release 0.1.0 still works. tests/reports/test_stored.py has what it wrote.

from-0.1.0.tar.gz is that release's cases, APIs' rules, waivers, adapter.h and sample adapter, as
`git archive` gave them. It is never written again.
"""

import re

from tests.install.shell import Shell
from tests.install.test_install import MESSAGE, RULES
from tests.support import PLUGFEST, ROOT, having, run


class Upgrade(Shell):
    def setUp(self):
        super().setUp()
        self.shell("tar", "xzf", ROOT / "tests/install/from-0.1.0.tar.gz")
        # Beside the cases, these rules would be read with them, and clash with today's.
        (self.folder / "spec-refs").rename(self.folder / "rules")

    def test_its_cases_run(self):
        done = run("--impl", "dat:ref", "--impl", "ofi:ref", "--variant", "first", "-j2",
                   self.folder / "cases")
        self.assertEqual(len(done.document["cases"]), 559)
        self.assertEqual(having(done.results, "fail", "warn", "mismatch", "error"), [])
        self.assertGreater(len(having(done.results, "pass")), 600)

    def test_its_rules_and_waivers_are_read(self):
        for file in self.folder.glob("rules/*/*.yaml"):
            file.write_text(re.sub(r"(?m)^  (?=[A-Z][A-Z0-9-]+:)", "  OLD-", file.read_text()))
        self.assertIn("dat_lmr_free", self.shell(PLUGFEST, "explain", "--rules", "rules",
                                                 "OLD-FREE-07"))
        self.shell(PLUGFEST, "lint", "cases", "--waivers", "impls/known")

    def test_an_adapter_that_was_built_against_its_header_runs(self):
        self.assertIn("PF_ADAPTER_VERSION 1\n", (self.folder / "impls/adapter.h").read_text())
        self.shell("cc", "-shared", "-fPIC", "-Iimpls", "-o", "adapter-pipe.so",
                   "tests/install/adapter-pipe.c")
        self.write("own/cases/pipe/message.yaml", MESSAGE)
        self.write("own/spec-refs/pipe.yaml", RULES)
        [result] = run("--impl", "pipe:any", self.folder / "own/cases",
                       env={"PLUGFEST_MODULE_PATH": str(self.folder)}).results
        self.assertEqual((result["verdict"], result["rules"]), ("pass", ["PIPE-01"]))
