"""Files that release 0.1.0 wrote. They are never written again."""

import json
import shutil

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

    def test_a_journal_is_kept_whole_and_its_run_made_again(self):
        journal = self.folder / "journal"
        shutil.copy(STORED / "journal", journal)
        first, second = (support.run("--journal", journal, "--resume", CASES[1]) for _ in range(2))
        self.assertEqual(first.returncode, 0)
        self.assertIn("another release", first.stderr)
        self.assertEqual((second.stderr, second.results), ("", first.results))
        self.assertTrue(journal.read_text().startswith((STORED / "journal").read_text()))
        self.assertEqual(len(journal.read_text().splitlines()), 4)
        other = support.plugfest("run", "--journal", journal, "--resume", CASES[0])
        self.assertEqual(other.returncode, 2)
        self.command("report", journal, "-o", self.folder)
        self.assertEqual(pairs(self.folder), {("ref", "ref"), ("ref (earlier 1)",) * 2})

    def test_a_journal_is_reported(self):
        self.command("report", STORED / "journal", "-o", self.folder)
        self.assertEqual([[row[key] for key in KEYS] for row in rows(self.folder)],
                         [["ref", "ref", CASES[1], "", "pass", ""]])

    def test_a_matrix_is_kept_whole_and_its_pairs_run_again(self):
        day = shutil.copytree(STORED / "day", self.folder / "day")
        stored = json.loads((day / "result.json").read_text())
        (day / "matrix.json").write_text(json.dumps({
            "format": 1, "implementations": stored["implementations"],
            "digest": stored["suite"]["digest"]}))
        roster = self.write("roster.yaml", json.dumps({
            "format": 1, "cases": [CASES[0]], "participants": {"acme": {"impl": "ref"}}}))
        self.command("matrix", roster, "-o", day, "--resume")
        self.assertEqual(pairs(day), {("acme", "acme")})
        self.assertEqual({file.name: file.read_text() for file in day.glob("earlier/*/*")},
                         {file.name: file.read_text() for file in STORED.glob("day/**/*.json")})

    def test_its_waivers_and_a_baseline_of_its_results_still_waive(self):
        renewed = self.folder / "waivers.yaml"
        self.command("baseline", STORED / "result.json", "-o", renewed)
        for waivers in STORED / "waivers.yaml", renewed:
            done = support.run("--impl", f"{FAULTY},needs=tagged,name=acme", "--waivers", waivers,
                               *CASES)
            self.assertEqual([result["verdict"] for result in done.results],
                             ["xfail", "xfail", "xfail", "pass"])
            self.assertEqual(done.results[0]["waiver"]["link"], "https://example.org/bugs/1")
