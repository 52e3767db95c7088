"""Every case on the reference, directly and under prove."""

import subprocess
import unittest
from collections import defaultdict

from tests.support import CORE_AREAS, PLUGFEST, ROOT, having, run

# What the core areas skip on the reference, by the capability that decides it. DAT has none of
# these; the reference's OFI face and the stock providers run those cases.
SKIPPED = {
    "does not declare call-forms": {
        "completion-routing/contexts", "completion-routing/inject-silent",
        "completion-routing/plain-write-after-data", "immediate-data/send-empty",
        "immediate-data/send-forms", "immediate-data/write-empty", "immediate-data/write-forms",
        "lmr-free/remote-read-unused", "lmr-free/remote-write-forms",
        "page-alignment/write-inject"},
    "does not declare chosen-keys": {
        "lmr-free/key-in-use", "lmr-free/key-reuse", "lmr-free/key-reuse-rights"},
    "does not declare connectionless": {
        "completion-routing/many-to-one", "completion-routing/send-one-to-many",
        "completion-routing/write-data-one-to-many"},
    "does not declare delivery-complete": {"immediate-data/write-levels"},
    "does not declare inject-complete": {
        "immediate-data/write-levels", "lmr-free/remote-write-levels"},
    "does not declare transmit-complete": {
        "immediate-data/write-levels", "lmr-free/remote-write-levels"},
    "does not declare retries-sends": {
        "immediate-data/send-no-receive", "immediate-data/write-no-receive"},
    "does not declare send-data": {
        "immediate-data/plain-send-after-send", "immediate-data/send-empty",
        "immediate-data/send-gathered", "immediate-data/send-in-place",
        "immediate-data/send-levels", "immediate-data/send-order", "immediate-data/send-selective",
        "immediate-data/send-values", "immediate-data/short-lengths"},
    "does not declare vector-regions": {
        "lmr-free/remote-odd-region", "page-alignment/vector-out-of-bounds",
        "page-alignment/vector-read", "page-alignment/vector-write"},
    "does not declare write-after-write": {"immediate-data/write-order"},
    "declares data-consumes-receive": {
        "immediate-data/write-context-after-traffic", "immediate-data/write-spares-receive"},
}

# The core cases whose behaviour no rule settles.
RECORDED = {
    "immediate-data/write-no-receive-unretried", "lmr-free/local-source-short", "lmr-free/pins",
    "lmr-free/posted-receive", "lmr-free/second-free"}


class Reference(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.done = run("--impl", "ref", "-j", 2)
        cls.core = [result for result in cls.done.results if result["area"] in CORE_AREAS]

    def test_nothing_is_broken(self):
        self.assertEqual(having(self.done.results, "fail", "warn", "mismatch", "error"), [])

    def test_the_core_areas_skip_only_what_dat_lacks(self):
        skipped = defaultdict(set)
        for result in self.core:
            if result["verdict"] == "skip":
                reason = result["message"].removeprefix("ref ").split(" (")[0]
                skipped[reason].add(result["case"])
        self.assertEqual(dict(skipped), SKIPPED)

    def test_all_other_core_cases_are_judged(self):
        recorded = {result["case"] for result in self.core if result["verdict"] == "info"}
        self.assertEqual(recorded, RECORDED)
        passed = {result["case"] for result in self.core if result["verdict"] == "pass"}
        self.assertGreaterEqual(len(passed), 100)

    def test_prove_passes_every_case(self):
        done = subprocess.run(
            ["prove", "-j", "2", "--exec", f"{PLUGFEST} run --impl ref", "--ext", ".yaml", "-r",
             "cases/"],
            cwd=ROOT, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=900)
        self.assertEqual(done.returncode, 0, done.stdout[-4000:] + done.stderr[-4000:])
        files, tests = len(self.done.document["cases"]), len(self.done.results)
        self.assertIn(f"Files={files}, Tests={tests},", done.stdout)
