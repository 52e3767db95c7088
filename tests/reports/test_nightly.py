"""What a maintainer uses: diff, baseline, stale waivers and the recipe for bisecting."""

import json
import os
import re
import subprocess

from tests import support
from tests.reports import samples
from tests.reports.samples import CASE_FILE, FAULTY, ReportTest
from tests.reports.test_report import section


def with_first_pass_as(verdict):
    sample = samples.sound()
    samples.first(sample, "pass")["verdict"] = verdict
    return sample


class Diff(ReportTest):
    def diff(self, old, new, *options, status):
        return self.command("diff", *options, *self.save(old, new), status=status)

    def test_equal_runs_have_no_change(self):
        self.assertEqual(self.diff(samples.faulty(), samples.faulty(), status=0),
                         "0 regressions, 0 fixed, 0 other changes\n")

    def test_a_failure_is_a_regression_and_its_end_a_fix(self):
        self.assertRegex(self.diff(samples.sound(), samples.faulty("other-name"), status=1),
                         r"New failures \(\d+\)\n  pass -> fail +lmr-free/remote-write")
        self.assertIn("fail -> pass", self.diff(samples.faulty(), samples.sound(), status=0))

    def test_a_provider_that_loses_a_capability_turns_passes_into_skips(self):
        old, new = (samples.document("--impl", f"{impl},name=acme", CASE_FILE)
                    for impl in ("ofi:sockets,ep=rdm", "ofi:udp,ep=dgram"))
        output = self.diff(old, new, status=1)
        self.assertRegex(output, r"Passes that became skips \(\d+\)\n  pass -> skip")
        self.assertRegex(output, "acme: no longer declares .*rdma-write")

    def test_every_other_way_to_lose_a_pass_is_a_regression(self):
        for verdict in "skip", "info", "warn", "error", "mismatch":
            with self.subTest(verdict):
                self.assertIn("1 regression,",
                              self.diff(samples.sound(), with_first_pass_as(verdict), status=1))

    def test_a_vanished_pass_is_a_regression_unless_only_common_results_count(self):
        new = samples.sound()
        new["results"].remove(samples.first(new, "pass"))
        self.assertIn("Passes that vanished (1)", self.diff(samples.sound(), new, status=1))
        self.diff(samples.sound(), new, "--common", status=0)

    def test_a_failure_that_breaks_one_more_rule_is_a_regression(self):
        new = samples.faulty()
        samples.first(new, "fail")["violated"].append("PF-CRASH")
        self.assertIn("fail -> fail", self.diff(samples.faulty(), new, status=1))

    def test_a_failure_that_is_no_longer_tested_is_no_fix(self):
        self.assertIn("0 fixed, 1 other change",
                      self.diff(with_first_pass_as("fail"), with_first_pass_as("skip"), status=0))

    def test_one_failed_repeat_is_a_regression(self):
        new = samples.sound()
        new["results"].append({**samples.first(samples.faulty(), "fail"), "repeat": 2})
        self.assertIn("1 regression,", self.diff(samples.sound(), new, status=1))


class Baseline(ReportTest):
    def baseline(self, sample, *options):
        path = self.folder / "waivers.yaml"
        self.command("baseline", *self.save(sample), "-o", path, *options)
        return path

    def rerun(self, impl, waivers):
        return support.run("--impl", impl, "--waivers", waivers, CASE_FILE)

    def test_it_waives_exactly_the_failures(self):
        sample = samples.document("--impl", FAULTY, CASE_FILE)
        done = self.rerun(FAULTY, self.baseline(sample, "--reason", 'a "quoted" reason: é'))
        self.assertEqual(done.returncode, 0)
        self.assertEqual([result["verdict"] for result in done.results],
                         [r["verdict"].replace("fail", "xfail") for r in sample["results"]])
        self.assertEqual(samples.first(done.document, "xfail")["waiver"]["reason"],
                         'a "quoted" reason: é')

        sample["results"].remove(samples.first(sample, "fail"))
        self.assertEqual(len(support.having(self.rerun(FAULTY, self.baseline(sample)).results,
                                            "fail")), 1)

    def test_it_keeps_an_admitted_gap(self):
        waivers = self.baseline(samples.document("--impl", FAULTY, CASE_FILE))
        waivers.write_text(waivers.read_text().replace("    reason", "    admitted: P\n    reason"))
        first = self.rerun(FAULTY, waivers)
        again = self.rerun(FAULTY, self.baseline(first.document))
        self.assertEqual(samples.first(again.document, "warn")["waiver"]["admitted"], "P")
        self.assertEqual(again.returncode, 0)

    def test_the_waiver_of_a_mismatch_that_cites_no_rule_covers_no_failure(self):
        sample = samples.document("--impl", FAULTY, CASE_FILE)
        for result in sample["results"]:
            result.update(verdict="mismatch", violated=[], findings=[{"verdict": "mismatch"}])
        waivers = self.baseline(sample)
        self.assertIn("rules: []", waivers.read_text())
        done = self.rerun(FAULTY, waivers)
        self.assertEqual((done.returncode, support.having(done.results, "xfail")), (1, []))

    def test_a_clean_run_gives_a_file_that_loads(self):
        self.assertEqual(self.rerun("ref", self.baseline(samples.sound())).returncode, 0)

    def test_the_report_names_stale_waivers(self):
        for impl, options, why in [("ref", [], "passed in"),
                                   (FAULTY, ["--expires", "2001-01-01"], "expired")]:
            with self.subTest(why):
                done = self.rerun(f"{impl},name=acme", self.baseline(samples.faulty(), *options))
                self.assertRegex(section(self.report(done.document), "Stale waivers"),
                                 rf"waivers.yaml:3 \| .*{why}")


class Bisect(support.Scratch):
    """Runs the script of docs/ci.md on a history in which one commit breaks the provider."""

    def git(self, *arguments):
        environment = {**os.environ, "PATH": f"{support.BUILD}:{os.environ['PATH']}",
                       "GIT_CONFIG_GLOBAL": os.devnull}
        return subprocess.run(
            ["git", "-c", "user.name=test", "-c", "user.email=test@example.org", *arguments],
            cwd=self.folder / "provider", env=environment, check=True, capture_output=True,
            text=True).stdout

    def test_it_finds_the_commit_and_passes_over_those_that_cannot_be_judged(self):
        page = (support.ROOT / "docs/ci.md").read_text()
        script = self.write("bisect.sh", re.search(r"```sh\n(#!/bin/sh\n.*?)```", page, re.S)[1])
        history = ["ref", "ref", "ref", "dat:absent0", None, "ref", FAULTY, FAULTY, None, FAULTY]
        for number, impl in enumerate(history):
            profile = json.dumps({"format": 1, "impl": impl})
            recipe = f"echo '{profile}' >built.yaml" if impl else "false"
            self.write("provider/Makefile", f"# {number}\nall:\n\t{recipe}\n")
            if number == 0:
                self.git("init")
            self.git("add", "Makefile")
            self.git("commit", "-m", f"commit {number}")
        self.git("bisect", "start", "HEAD", f"HEAD~{len(history) - 1}")
        self.git("bisect", "run", "sh", script, "--impl", "built.yaml", CASE_FILE)
        self.assertEqual(self.git("log", "-1", "--format=%s", "refs/bisect/bad"), "commit 6\n")
