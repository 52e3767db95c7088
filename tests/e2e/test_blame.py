"""In a mixed pair, the blame goes to the side that also fails with itself."""

import json
import xml.etree.ElementTree as ElementTree

from tests.e2e.blame import blamed
from tests.runner.samples import Suite
from tests.support import plugfest, run

# The target looks at its memory, but it is the initiator that has rounded the address.
ODD = "ref,name=odd,fault=write-address-rounded"
CASE = """\
format: 1
title: A write lands where it was sent
parties:
  target: {regions: {dst: {size: 64, fill: 0xEE, access: [remote-write]}}}
  initiator: {regions: {src: {size: 8, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: first, from: src, to: target.dst(3..11), until: delivered}
  - target: {expect: memory, at: dst(3..11), equals: initiator.src, rule: T-MUST}
"""


class Sample(Suite):
    """`make test-blame` does this for every fault, over all four areas."""

    def test_the_sound_side_is_never_blamed(self):
        for fault, area in [("write-address-rounded", "page-alignment"),
                            ("key-survives-free", "lmr-free")]:
            with self.subTest(fault):
                findings = blamed(fault, "--variant", "first", area)
                self.assertEqual(findings["sound"], [])
                self.assertTrue(findings["faulty"])


class Experiment(Suite):
    def run_pair(self, *options):
        return run("--impl", "ref,name=good", "--peer", ODD, *options, self.case(CASE))

    def test_every_output_says_who_and_why(self):
        junit = self.folder / "junit.xml"
        done = self.run_pair("--junit", junit)
        [result] = done.results
        self.assertEqual((result["blame"], result["blame_basis"], result["alone"]),
                         ("peer", "self-pairs", {"impl": "pass", "peer": "fail"}))
        for text in (done.stdout, ElementTree.parse(junit).find(".//failure").text,
                     self.run_pair("--format", "terminal").stdout):
            self.assertIn("odd: it also fails with itself", text)

    def test_a_waiver_follows_the_blame(self):
        for owner, verdict in ("ref,name=good", "fail"), ("ref,name=odd", "xfail"):
            waivers = self.write("known.yaml", f"""
                format: 1
                waivers: [{{impl: "{owner}", cases: area/case, rules: T-MUST, reason: Known.}}]
                """)
            self.assertEqual(self.verdicts(self.run_pair("--waivers", waivers)), [verdict])

    def test_a_local_call_needs_no_experiment(self):
        case = self.case("""\
            format: 1
            title: A region cannot be freed
            parties: {owner: {regions: {buffer: {size: 8}}}}
            steps: [{owner: {free: buffer, status: busy, rule: T-MUST}}]
            """)
        [result] = run("--peer", "ref,name=b", case).results
        self.assertEqual((result["blame"], result["blame_basis"], "alone" in result),
                         ("impl", "local", False))

    def test_a_self_pair_in_a_journal_is_not_run_again(self):
        journal = self.folder / "journal"
        plugfest("run", "--impl", ODD, "--journal", journal, self.case(CASE))
        header, line = map(json.loads, journal.read_text().splitlines())
        line.update(verdict="pass", findings=[])
        journal.write_text(f"{json.dumps(header)}\n{json.dumps(line)}\n")
        [result] = self.run_pair("--self-pairs", journal).results
        self.assertEqual((result["verdict"], result["blame"], result["blame_basis"]),
                         ("fail", "unknown", "undecided"))

    def test_a_journal_of_the_first_release_is_kept_and_its_blame_is_decided(self):
        journal = self.folder / "journal"
        [first] = self.run_pair("--journal", journal).results
        header, line = map(json.loads, journal.read_text().splitlines())
        for entry in line, *line["findings"]:
            entry["blame"] = "impl"
            for key in "builds", "alone", "blame_basis", "blame_reason", "evidence":
                entry.pop(key, None)
        journal.write_text(f"{json.dumps(header)}\n{json.dumps(line)}\n")
        [result] = self.run_pair("--journal", journal, "--resume").results
        self.assertEqual((result["duration_ms"], result["blame"]), (first["duration_ms"], "peer"))
