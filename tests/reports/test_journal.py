"""`plugfest report` on the journal of a run that did not get to write its result file."""

from tests import support
from tests.reports.samples import CASE, FAULTY, ReportTest, everything_in
from tests.reports.test_report import rows


class Journals(ReportTest):
    def setUp(self):
        super().setUp()
        self.journal = self.folder / "journal"
        self.results = support.run("--impl", FAULTY, "--journal", self.journal, "--variant",
                                   "len=1", CASE).results

    def test_every_whole_line_is_reported_with_its_calls(self):
        self.journal.write_text(self.journal.read_text() + '{"case": "torn')
        self.command("report", self.journal, "-o", self.folder)
        self.assertEqual([(row["variant"], row["verdict"]) for row in rows(self.folder)],
                         [(result["variant"], "fail") for result in self.results])
        self.assertIn("dat_lmr_free", everything_in(self.folder))
        self.assertIn("whether its run ended", (self.folder / "report.md").read_text())

    def test_it_cannot_go_out_since_it_has_no_private_marks(self):
        for option in "--public", "--for=ref":
            self.assertIn("who is private", self.command("report", self.journal, "-o", self.folder,
                                                         option, status=2))

    def test_a_damaged_line_is_named(self):
        header, line = self.journal.read_text().splitlines()[:2]
        for damaged in line[:40], "[]", line.replace('"case"', '"esac"'):
            self.journal.write_text(f"{header}\n{damaged}\n{line}\n")
            self.assertIn("journal:2", self.command("report", self.journal, "-o", self.folder,
                                                    status=2))
