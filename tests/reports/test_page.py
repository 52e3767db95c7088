"""The HTML report in headless Chromium, opened from disk with no network."""

from tests.reports import samples
from tests.reports.browser import Browser
from tests.reports.samples import CASE, HOSTILE, ReportTest


class Page(ReportTest):
    @classmethod
    def setUpClass(cls):
        cls.browser = Browser()
        cls.addClassCleanup(cls.browser.close)

    def tearDown(self):
        self.assertEqual(self.browser.complaints(), [])

    def show(self, *documents, fragment=""):
        self.page = self.report(*documents) / "index.html"
        self.browser.open(self.page, fragment)

    def text(self, selector):
        return "\n".join(self.browser.texts(selector))

    def test_it_opens_with_who_works_with_whom(self):
        self.show(*samples.day())
        self.assertEqual(self.browser.texts("h2")[:4], [
            "Who works with whom", "Conformance by area", "Failures by rule", "Skips by reason"])
        marks = [cell[0] for cell in self.browser.texts("#who-works-with-whom .tally")]
        self.assertEqual("".join(marks), "✓✓✓✗✗✗✓✓✓")
        self.assertEqual(self.browser.evaluate("performance.getEntriesByType('resource')"), [])

    def test_clicks_lead_from_a_pair_to_the_timeline_and_its_link_opens_it_again(self):
        day = samples.day()
        failure = samples.first(day[0], "fail")
        finding = failure["findings"][0]
        self.show(*day)
        self.browser.click("#who-works-with-whom .tally.fail a")
        self.assertEqual(self.browser.texts("#cases summary .id")[0], CASE)
        self.browser.click("#cases td a")
        shown = self.text("article")
        self.assertIn(finding["observed"], self.text(".timeline .cited"))
        self.assertEqual(self.browser.texts(".routine"), [])
        self.browser.click("#routine")
        for part in (finding["expected"], finding["observed"], failure["rerun"],
                     day[0]["rules"][finding["rule"]]["text"]):
            self.assertIn(part, shown)
        for column, party in enumerate(failure["parties"], 2):
            calls = self.browser.texts(f".timeline td:nth-child({column})")
            self.assertEqual(list(filter(None, calls)), [call["text"] for call in party["calls"]])

        self.browser.open(self.page, self.browser.evaluate("location.hash"))
        self.assertEqual(self.text("article"), shown)

    def test_filters_and_search_narrow_the_list(self):
        day = samples.day()
        results = [result for sample in day for result in sample["results"]]
        self.show(*day, fragment="#results")
        self.assertIn(f"{len(results)} results", self.text("#found"))
        self.browser.click(".chip.skip")
        self.assertEqual(len(self.browser.texts("#cases tr")),
                         sum(result["verdict"] == "skip" for result in results))
        self.browser.type("select[name=peer]", "core")
        self.browser.type("[name=q]", "CONNECTED endpoints")
        self.assertEqual(len(self.browser.texts("#cases tr")), 3)
        self.browser.type("[name=q]", " nowhere")
        self.assertIn("No result fits", self.text("#found"))

    def test_a_cell_leads_to_as_many_results_as_it_counts(self):
        self.show(*samples.day())
        for table in "conformance-by-area", "failures-by-rule", "skips-by-reason":
            self.browser.click("nav a")
            counted = self.browser.texts(f"#{table} :is(.tally.fail b, .verdicts)")[0].split()
            self.browser.click(f"#{table} :is(.tally.fail, tbody th) a")
            self.assertIn(" ".join(counted[:2]) + " ", self.text(".chips"))

    def test_rules_and_provenance_have_their_views(self):
        sample = samples.faulty()
        self.show(sample, fragment="#rules")
        self.browser.click(".state.fail a")
        self.assertIn("breaks: ", self.text(".chips"))
        self.browser.click("nav a[href='#implementations']")
        self.assertIn(sample["implementations"]["acme"]["provider"]["digest"], self.text("main"))
        self.assertIn("fault=key-survives-free", self.text("main"))

    def test_a_fault_of_the_pair_says_how_that_was_decided_and_what_its_rule_rests_on(self):
        sample = samples.of_the_pair()
        sample["rules"]["FREE-07"].update(basis="inferred", note="It follows thus.")
        self.show(sample)
        self.assertIn("must, inferred", self.text("#failures-by-rule"))
        self.browser.click("#failures-by-rule .owners a")
        self.browser.click("#cases td a")
        for part in ("counted against neither", "Each passes with itself.", "bolt: ✓ pass",
                     "inferred: it follows from the cited text. It follows thus."):
            self.assertIn(part, self.text("article"))

    def test_a_pass_shows_its_calls_under_trace(self):
        self.show(samples.document("--trace", samples.CASE_FILE), fragment="#results?verdict=pass")
        self.browser.click("#cases td a")
        self.assertIn("dat_lmr_free(dst_lmr)", self.text(".timeline"))

    def test_hostile_text_stays_text(self):
        sample = samples.faulty()
        failure = samples.first(sample, "fail")
        failure.update(message=HOSTILE, variant=HOSTILE, rerun=HOSTILE, waiver={
            "file": HOSTILE, "line": 1, "link": "javascript:document.title='ran'"})
        failure["findings"][0].update(observed=HOSTILE, verdict=HOSTILE)
        failure["parties"][0].update(stdout=HOSTILE, name=HOSTILE)
        sample["cases"][CASE]["title"] = sample["rules"][failure["violated"][0]]["text"] = HOSTILE
        self.show(sample)
        self.assertIn("<img src=x", self.text("#failures-by-rule"))
        self.browser.click("#failures-by-rule a")
        self.browser.click("#cases td a")
        self.assertEqual(self.text("article pre"), HOSTILE)
        self.assertEqual(self.browser.evaluate(
            "[document.title, document.querySelectorAll('img, a[href^=javascript]').length]"),
            ["RDMA conformance report", 0])

    def test_it_prints_without_its_controls(self):
        self.show(*samples.day())
        self.browser.emulate("print")
        self.addCleanup(self.browser.emulate, "")
        self.assertEqual(self.browser.texts("nav a"), [])
        self.assertIn("Who works with whom", self.text("main"))
        self.assertTrue(self.browser.pdf().startswith(b"%PDF"))
