"""plugfest bench measures what it says, and judges nothing. How fast is for `make bench`."""

import json

from tests.support import ROOT, Scratch, plugfest


class Bench(Scratch):
    def bench(self, *arguments):
        path = self.folder / "figures.json"
        done = plugfest("bench", "--seconds", "0.002", "--json", path, *arguments)
        done.document = json.loads(path.read_text())
        return done

    def test_every_measurement_on_both_apis(self):
        impls = ["dat:ref", "ofi:tcp,ep=msg", "ofi:shm"]
        done = self.bench(*(f"--impl={impl}" for impl in impls))
        self.assertEqual((done.returncode, done.document["results"]), (0, []), done.stdout)
        measured = [entry for entry in done.document["measurements"] if "figures" in entry]
        self.assertEqual(
            {(entry["impl"], each["name"]) for entry in measured for each in entry["figures"]},
            {(impl, name) for impl in impls
             for name in ("post", "round-trip", "stream", "register", "free")})
        for figures in (figures for entry in measured for figures in entry["figures"]):
            ranks = [figures[key] for key in ("min", "q1", "median", "q3", "p99", "max")]
            self.assertEqual(ranks, sorted(ranks))
            self.assertGreater(figures["samples"], 0)
        self.assertIn("not measured: dat:ref does not declare inject", done.stdout)

    def test_one_thing_changes_at_a_time_and_the_report_plots_it(self):
        first, *others = (entry["variant"].split(",")
                          for entry in self.bench("post").document["measurements"])
        changes = [set(other) - set(first) for other in others]
        self.assertEqual({len(change) for change in changes}, {1})
        self.assertLessEqual({"inject=yes", "signal=no", "misalign=1", "size=4KiB", "segments=2",
                              "after=wait"}, set().union(*changes))
        done = plugfest("report", self.folder / "figures.json", "-o", self.folder / "report")
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertEqual((self.folder / "report/index.html").read_text().count("<circle"),
                         len(others))  # and the first, but not inject=yes

    def test_the_first_message_may_arrive_before_the_peer_serves(self):
        launcher = self.write("late.sh", """
            while IFS= read -r request; do
                case $request in *'"serve"'*) sleep 0.2 ;; esac
                printf '%s\\n' "$request"
            done | "$@"
            """)
        done = self.bench("--impl", f"ref,via=sh {launcher}", "--variant", "first", "round-trip")
        self.assertIn("figures", done.document["measurements"][0], done.stdout)

    def test_a_reply_must_hold_the_answer(self):
        text = (ROOT / "measurements/round-trip.yaml").read_text()
        short = self.write("m.yaml", text.replace("fixed: {size: $size", "fixed: {size: 1"))
        done = plugfest("bench", short)
        self.assertEqual(done.returncode, 2)
        self.assertIn("'reply' must be the peer's, and hold the answer", done.stderr)

    def test_wrong_data_gives_no_figure(self):
        text = (ROOT / "measurements/round-trip.yaml").read_text()
        done = self.bench("--variant", "first",
                          self.write("m.yaml", text.replace("equals: $bytes", "equals: unchanged")))
        [entry] = done.document["measurements"]
        self.assertEqual((done.returncode, "figures" in entry), (3, False))
        self.assertIn("bytes differ", entry["message"])
