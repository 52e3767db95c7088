"""Twenty runs on a busy machine give the same verdicts. `make test-steady` runs this."""

import collections
import os
import subprocess
import sys
import unittest

from tests.support import having, run

REPEATS = 20
# It ends when this process does, however that happens.
SPINNER = "import os\nparent = os.getppid()\nwhile os.getppid() == parent: sum(range(100000))"


class SteadyVerdicts(unittest.TestCase):
    def setUp(self):
        for _ in os.sched_getaffinity(0):
            spinner = subprocess.Popen([sys.executable, "-c", SPINNER])
            self.addCleanup(spinner.wait)
            self.addCleanup(spinner.kill)

    def check(self, impl):
        done = run("--impl", impl, "--repeat", REPEATS, "-j", 2, timeout=7200)
        verdicts = collections.defaultdict(collections.Counter)
        for result in done.results:
            verdicts[result["case"], result["variant"]][result["verdict"]] += 1
        self.assertEqual(having(done.results, "error"), [])
        self.assertEqual({case: dict(counts) for case, counts in verdicts.items()
                          if list(counts.values()) != [REPEATS]}, {})
        self.assertTrue(having(done.results, "pass"))

    def test_the_reference(self):
        self.check("ref")

    def test_the_reference_on_libfabric(self):
        self.check("ofi:ref")

    def test_tcp(self):
        self.check("ofi:tcp,ep=msg")
