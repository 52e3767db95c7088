"""Seeded faults, and `plugfest selfcheck`, which shows by them that every case can fail."""

import json
import re
import subprocess
import unittest

from runner.selfcheck.output import Share
from tests.support import CORE_AREAS, Scratch, having, plugfest, run

DEAD_KEY = """
    format: 1
    title: A write with a freed region's key changes nothing
    vary: {{len: {lengths}}}
    parties:
      target:    {{regions: {{dst: {{size: $len, access: [remote-write]}}}}}}
      initiator: {{regions: {{src: {{size: $len, fill: pattern}}, note: {{size: 8}}}}}}
    connect: [[initiator, target]]
    steps:
      - initiator: {{write: first, from: src, to: target.dst, until: delivered}}
      - target:    {{control: memory, at: dst, equals: initiator.src, rule: write-works}}
      - target:    {{fill: dst, with: 0xEE}}
      - target:    {{free: dst}}
      - initiator: {{write: second, from: src, to: target.dst, until: delivered, may-fail: yes}}
      - target:    {{{check}: memory, at: dst, equals: {equals}, rule: dead-key-harmless}}
      {more}
    catches: [{catches}]
"""

WRITE_WITH_DATA = """
    format: 1
    title: A write delivers its immediate data
    parties:
      target:    {regions: {dst: {size: 8, access: [remote-write]}, box: {size: 8}}}
      initiator: {regions: {src: {size: 8, fill: pattern}}}
    connect: [[initiator, target]]
    steps:
      - target:    {receive: slot, to: box, if: data-consumes-receive}
      - initiator: {write: put, from: src, to: target.dst, data: 1, until: completed}
      - target:    {expect: completion, data: 1, rule: write-data-delivered}
    catches: [isolation-crash]
"""


def failures(done):
    return "\n".join(line for line in done.stdout.splitlines() if not line.startswith("ok"))


class WholeSuite(unittest.TestCase):
    def test_faults_break_the_checks_and_a_sample_of_liberties_breaks_none(self):
        done = plugfest("selfcheck", "--sample", 10, timeout=3600)
        self.assertEqual(done.returncode, 0, failures(done) + done.stderr)
        distinct = re.search(r"of (\d+) distinct faults; (\d+) of the liberties", done.stdout)
        self.assertGreaterEqual(int(distinct[1]), 80)
        self.assertGreaterEqual(int(distinct[2]), 25)
        share = re.search(r"# ([\d,]+) of ([\d,]+) judging", done.stdout)
        shown, checks = (int(number.replace(",", "")) for number in share.groups())
        self.assertGreaterEqual(shown / checks, 0.9)
        self.assertEqual(done.stdout.count("# not shown able to fail: "), checks - shown)
        for skip in re.findall(r"# SKIP (.*)", done.stdout):
            self.assertIn("only verbs", skip)


class Faults(unittest.TestCase):
    def test_a_name_stands_once_in_each_api(self):
        faults = json.loads(plugfest("list", "--faults", "--json").stdout)["faults"]
        names = [(fault["api"], fault["name"]) for fault in faults]
        self.assertEqual({api for api, _ in names}, {"dat", "ofi", "verbs"})
        self.assertEqual([name for name in names if names.count(name) > 1], [])

    def test_the_wrappers_change_no_verdict(self):
        # This fault only prints, but every post and completion takes the normal form for it.
        for impl in ["dat:ref", "ofi:ref"]:
            with self.subTest(impl):
                areas = [f"cases/{area}" for area in CORE_AREAS if area != "page-alignment"]
                plain, wrapped = (
                    {(r["case"], r["variant"]): r["verdict"]
                     for r in run("--impl", spec, *areas).results}
                    for spec in (impl, impl + ",fault=isolation-noise"))
                self.assertIn("pass", plain.values())
                self.assertEqual({key: (verdict, wrapped.get(key)) for key, verdict in plain.items()
                                  if wrapped.get(key) != verdict}, {})

    def test_faults_work_over_the_references_rdm_endpoints(self):
        done = plugfest("selfcheck", "--only", "faults", "--impl", "ofi:ref,ep=rdm",
                        "cases/tagged/ignore.yaml", "cases/ofi-vectors/lookup.yaml",
                        "cases/lmr-free/remote-write.yaml")
        self.assertEqual(done.returncode, 0, failures(done) + done.stderr)
        caught = re.findall(r"(?m)^ok \d+ - ([\w-]+)/.* catches \S+ on ofi:ref,ep=rdm", done.stdout)
        self.assertEqual(set(caught), {"tagged", "ofi-vectors", "lmr-free"})

    def test_a_fault_works_over_a_stock_provider(self):
        done = run("--impl", "ofi:tcp,ep=msg,fault=large-key-survives-free",
                   "cases/lmr-free/remote-write.yaml")
        self.assertEqual(done.returncode, 1)
        self.assertEqual(having(done.results, "error"), [])
        for result in done.results:
            self.assertEqual(result["verdict"] == "fail", "len=1MiB" in result["variant"], result)


class Selfcheck(Scratch):
    def check(self, *args, lengths="[8, 1MiB]", check="expect", equals="unchanged",
              catches="large-key-survives-free", more=""):
        case = self.write("cases/own/dead-key.yaml", DEAD_KEY.format(
            lengths=lengths, check=check, equals=equals, catches=catches, more=more))
        return plugfest("selfcheck", "--only", "faults", *(args or ["--impl", "dat:ref"]), case)

    def assert_refused(self, done, why):
        self.assertEqual(done.returncode, 1, done.stdout + done.stderr)
        self.assertIn("not ok 1 ", done.stdout)
        self.assertIn(why, done.stdout)

    def test_a_good_case_passes(self):
        done = self.check()
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        self.assertIn("catches large-key-survives-free on dat:ref (FREE-07)", done.stdout)

    def test_quick_goes_on_to_the_variant_that_catches_the_fault(self):
        done = self.check("--impl", "dat:ref", "--quick", lengths="[8, 1MiB]")
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        self.assertIn("catches large-key-survives-free on dat:ref", done.stdout)

    def test_a_check_that_no_fault_breaks_is_listed_and_counted(self):
        more = "- initiator: {expect: memory, at: note, equals: unchanged, rule: dead-key-harmless}"
        done = self.check(more=more)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        self.assertEqual(re.findall(r"not shown able to fail: .*dead-key.yaml:(\d+)", done.stdout),
                         ["15"])
        self.assertIn("1 of 2 judging checks shown able to fail (50.0%)", done.stdout)

    def test_a_check_for_verbs_alone_stands_apart_without_a_device(self):
        done = self.check(more="- target: {expect: memory, at: dst, equals: unchanged, if: verbs, "
                          "rule: VERBS-MR-02}")
        self.assertIn("(100.0%); 1 more need a verbs device", done.stdout)

    def test_the_whole_suite_needs_nine_checks_in_ten(self):
        self.assertTrue(Share(shown=900, checks=1000, out_of_reach=0).line().ok)
        self.assertFalse(Share(shown=8999, checks=10000, out_of_reach=500).line().ok)

    def test_a_control_that_breaks_after_the_check_takes_nothing_away(self):
        done = self.check(more="- target: {control: memory, at: dst, equals: unchanged}")
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)

    def test_a_weak_case_fails_and_says_how_to_see_it(self):
        done = self.check(lengths="[8]")
        self.assert_refused(done, "passes with the fault too")
        self.assertIn("plugfest run --impl dat:ref,fault=large-key-survives-free", done.stdout)

    def test_a_judging_case_must_name_a_fault(self):
        self.assert_refused(self.check(catches=""), "it judges, so it needs")

    def test_a_case_that_only_observes_need_not(self):
        done = self.check(check="observe", catches="")
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)

    def test_a_broken_control_is_no_catch(self):
        self.assert_refused(self.check(catches="region-one-byte-short"), "a control broke")

    def test_a_crash_is_no_catch(self):
        case = self.write("crash.yaml", WRITE_WITH_DATA)
        self.assert_refused(plugfest("selfcheck", "--only", "faults", "--impl", "dat:ref", case),
                            "crashed")

    def test_a_case_that_always_fails_catches_nothing(self):
        self.assert_refused(self.check(equals="0x11"), "without a fault it is a fail")

    def test_what_the_chosen_implementation_cannot_show_is_skipped(self):
        done = self.check(catches="key-survives-free, inject-completes")
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        self.assertIn("catches inject-completes # SKIP", done.stdout)

    def test_nothing_checked_is_no_success(self):
        self.assertEqual(self.check(catches="inject-completes").returncode, 3)
        self.assertEqual(self.check("--impl", "ofi:absent").returncode, 3)

    def test_bad_usage(self):
        self.assertEqual(plugfest("selfcheck", self.folder / "absent.yaml").returncode, 2)
        self.assertEqual(self.check("-j", "0").returncode, 2)

    def test_prove_reads_a_failure(self):
        tap = self.write("out.tap", self.check(lengths="[8]").stdout)
        done = subprocess.run(["prove", "--exec", "cat", tap], capture_output=True, text=True)
        self.assertIn("Failed 1/1", done.stdout)
        self.assertNotIn("Parse errors", done.stdout)
