"""Files that release 0.1.0 wrote. They are never written again."""

import json

from tests import support
from tests.reports.samples import FAULTY, ReportTest, everything_in
from tests.reports.test_report import pairs, rows

STORED = support.ROOT / "tests/reports/stored/0.1.0"
CASES = "lmr-free/remote-write-unused", "lmr-free/zone-in-use"
KEYS = "impl", "peer", "case", "variant", "verdict", "message"


class Stored(ReportTest):
    def test_every_result_and_every_call_reaches_the_report(self):
        files = sorted(STORED.rglob("*.json"))
        self.assertEqual(len(files), 4)
        for file in files:
            with self.subTest(file.name):
                results = json.loads(file.read_text())["results"]
                self.command("report", file, "-o", self.folder)
                self.assertEqual([[row[key] for key in KEYS] for row in rows(self.folder)],
                                 [[result[key] for key in KEYS] for result in results])
                page = everything_in(self.folder)
                for party in (party for result in results for party in result.get("parties", ())):
                    for call in party["calls"]:
                        self.assertIn(json.dumps(call["text"]), page)
                self.assertNotIn("ncomplete", (self.folder / "report.md").read_text())
                self.assertIn("0 regressions", self.command("diff", file, file))

    def test_a_matrix_keeps_its_private_mark(self):
        for files in [STORED / "day/result.json"], STORED.glob("day/pairs/*.json"):
            self.command("report", *files, "-o", self.folder, "--public")
            self.assertEqual(pairs(self.folder), {("acme", "acme")})
            self.assertNotRegex(everything_in(self.folder), "stealth|launcher-secret|/opt/")

    def test_its_waivers_and_a_baseline_of_its_results_still_waive(self):
        renewed = self.folder / "waivers.yaml"
        self.command("baseline", STORED / "result.json", "-o", renewed)
        for waivers in STORED / "waivers.yaml", renewed:
            done = support.run("--impl", f"{FAULTY},needs=tagged,name=acme", "--waivers", waivers,
                               *CASES)
            self.assertEqual([result["verdict"] for result in done.results],
                             ["xfail", "xfail", "xfail", "pass"])
            self.assertEqual(done.results[0]["waiver"]["link"], "https://example.org/bugs/1")
