"""The matrix on one host: rosters, scheduling, reruns and late arrivals."""

import itertools
import json
import os
from unittest import mock

from runner.matrix import schedule
from runner.matrix.preflight import Preflight
from runner.matrix.roster import Participant, Roster
from runner.matrix.roster import load as load_roster
from tests import support
from tests.matrix.rosters import CASE, VARIANTS, MatrixTest

REF = {"impl": "ref"}


class Day(MatrixTest):
    def results_of(self, impl, peer):
        return [r for r in self.results() if (r["impl"], r["peer"]) == (impl, peer)]

    def test_every_ordered_pair_that_shares_a_wire_runs(self):
        self.roster({"acme": REF, "bolt": REF, "solo": {"impl": "ofi:tcp", "ep": "msg"}})
        self.assertIn(f"The report is {self.day}/index.html", self.matrix())
        self.assertEqual(self.pairs("pass"),
                         {"acme+acme", "acme+bolt", "bolt+acme", "bolt+bolt", "solo+solo"})
        self.assertEqual(len(self.results()), 5 * VARIANTS)

    def test_a_late_arrival_adds_only_its_own_pairs(self):
        self.roster({"acme": REF})
        self.matrix()
        before = self.results()
        self.roster({"acme": REF, "late": REF})
        self.assertIn("add --resume", self.matrix(status=2))
        self.assertIn("Running 3 pairs", self.matrix("--resume"))
        self.assertEqual(self.results_of("acme", "acme"), before)
        self.assertEqual(len(self.pairs("pass")), 4)

    def test_a_rerun_replaces_one_vendors_results_and_keeps_the_old_aside(self):
        self.roster({"acme": REF, "bolt": REF})
        self.matrix()
        acme, bolt = self.results_of("acme", "acme"), self.results_of("bolt", "bolt")
        self.assertIn("Running 3 pairs", self.matrix("--rerun", "bolt"))
        self.assertEqual(self.results_of("acme", "acme"), acme)
        self.assertNotEqual(self.results_of("bolt", "bolt"), bolt)
        earlier, = self.day.glob("earlier/bolt-*/bolt+bolt.json")
        self.assertEqual(json.loads(earlier.read_text())["results"], bolt)

    def test_results_of_two_builds_never_share_a_name(self):
        self.roster({"acme": REF, "bolt": {**REF, "env": {"BUILD": "1"}}})
        self.matrix()
        self.roster({"acme": REF, "bolt": {**REF, "env": {"BUILD": "2"}}})
        output = self.matrix("--resume")
        self.assertIn("bolt: its library, provider or options changed", output)
        self.assertIn("Running 3 pairs", output)

    def test_a_build_that_has_only_moved_keeps_its_results(self):
        self.roster({"acme": REF})
        self.matrix()
        self.roster({"acme": {**REF, "addr": "127.0.0.2", "via": "env"}})
        self.assertIn("Running 0 pairs", self.matrix("--resume"))

    def test_an_absent_participant_is_an_error_that_costs_the_others_nothing(self):
        self.roster({"acme": REF, "gone": {**REF, "via": "false"}})
        self.matrix(status=3)
        self.assertEqual((self.pairs("pass"), self.pairs("error")), ({"acme+acme"}, {"gone+gone"}))
        self.roster({"acme": REF, "gone": REF})
        self.matrix("--resume")
        complete = self.results()
        self.roster({"acme": REF, "gone": {**REF, "via": "false"}})
        self.matrix("--resume")
        self.assertIn("the earlier results stand", self.matrix("--rerun", "gone", status=3))
        self.assertEqual(self.results(), complete)

    def test_other_cases_are_not_mixed_in(self):
        self.roster({"acme": REF})
        self.matrix()
        self.write("cases/basic/write.yaml", CASE.replace("A write", "One write"))
        self.assertIn("other cases", self.matrix("--resume", status=2))

    def test_a_private_participant_stays_out_of_a_public_report(self):
        self.write("profiles/secret.yaml", "format: 1\nimpl: ref\n")
        self.roster({"acme": REF, "secret": {"impl": "profiles/secret.yaml", "private": "yes"}})
        self.matrix()
        for files in [self.day / "result.json"], self.day.glob("pairs/*.json"):
            public = self.folder / "public"
            self.assert_status(support.plugfest("report", *files, "-o", public, "--public"), 0)
            self.assertIn("acme", (public / "results.csv").read_text())
            for file in public.iterdir():
                self.assertNotIn("secret", file.read_text())

    def test_a_roster_is_read_as_people_write_it(self):
        path = self.write("roster.yaml", """
            Format: "1"
            Timeout: 0x10
            Participants:
              Acme: {Impl: ref, Private: TRUE, Machine: Desk, Env.Mixed_Case: 1}
            Machines: {Desk: {Pairs: 2}}
            """)
        with mock.patch.dict(os.environ, PLUGFEST=str(support.PLUGFEST)):
            roster = load_roster(path)
        acme = roster.participants["Acme"]
        self.assertEqual((acme.private, list(acme.settings), roster.capacity, roster.options),
                         (True, ["impl", "env.Mixed_Case"], {"Desk": 2}, ["--timeout", "16"]))

    def test_a_roster_can_have_a_fraction_of_a_second_and_empty_keys(self):
        path = self.write("roster.yaml", """
            format: 1.0
            timeout: 2.5
            participants: {acme: {impl: ref, env.no_proxy: a, env.NO_PROXY: b}}
            machines:
            waivers:
            """)
        with mock.patch.dict(os.environ, PLUGFEST=str(support.PLUGFEST)):
            roster = load_roster(path)
        self.assertEqual((roster.options, len(roster.participants["acme"].settings)),
                         (["--timeout", "2.5"], 3))

    def test_a_bad_roster_is_refused_with_its_line(self):
        start = "format: 1\nparticipants:\n  acme:\n    impl: ref\n"
        for text, complaint in [
                (start + "    colour: red\n", "roster.yaml:5: .*colour"),
                (start + "    private: perhaps\n", "roster.yaml:5: private: expected yes or no"),
                (start + "  ../up: {impl: ref}\n", "roster.yaml:5: .*a name has"),
                (start + "  bolt: {addr: 127.0.0.1}\n", "roster.yaml:5: impl: is missing"),
                (start + "machines: {big: {pairs: 2}}\n", "roster.yaml:5: big: no participant"),
                (start + "tmeout: 3\n", "roster.yaml:5: tmeout: unknown key.*'timeout'"),
                (start + "timeout: 0.0\n", "roster.yaml:5: timeout: expected seconds above 0"),
                (start.replace("1", "2"), "roster.yaml:1: .*later release"),
                ("format: 1\n", "needs at least one")]:
            with self.subTest(complaint):
                self.write("roster.yaml", text)
                self.assertRegex(self.matrix(status=2), complaint)


class Machines(MatrixTest):
    def test_participants_on_one_host_share_a_machine_unless_the_roster_parts_them(self):
        named = {"acme": "desk", "bolt": "", "core": "rack", "dyne": "", "echo": ""}
        hosts = {"acme": "one", "bolt": "one", "core": "one", "dyne": "two", "echo": "two"}
        participants = {name: Participant(name, machine, False, {})
                        for name, machine in named.items()}
        preflight = Preflight(Roster("", participants, {}, [], []), None, None)
        preflight.opened = {name: {"host": host} for name, host in hosts.items()}
        self.assertEqual(list(map(preflight.machine, named)),
                         ["desk", "desk", "rack", "two", "two"])


class Schedule(support.Scratch):
    """Each job notes its start and end in one log, from which the overlaps follow."""

    def job(self, machines, script=":"):
        log = self.folder / "log"
        return schedule.Job(
            ["sh", "-c", f"echo +{machines} >>{log}; {script}; echo -{machines} >>{log}"],
            frozenset(machines), self.folder / "out", self.folder / "err",
            lambda status: self.assertEqual(status, 0))

    def most_at_once(self, machine):
        steps = [1 if line[0] == "+" else -1 for line in (self.folder / "log").read_text().split()
                 if machine in line]
        return max(itertools.accumulate(steps))

    def meeting(self, one, other):
        """Two jobs that end only if they run at the same time."""
        fifo = self.folder / "fifo"
        os.mkfifo(fifo)
        return [self.job(one, f"timeout 60 cat {fifo} || exit"),
                self.job(other, f"timeout 60 sh -c ': >{fifo}' || exit")]

    def test_a_machine_serves_one_pair_at_a_time(self):
        schedule.run([self.job(a + b) for a, b in itertools.product("abcd", repeat=2)], {}, None)
        self.assertEqual([self.most_at_once(machine) for machine in "abcd"], [1] * 4)
        self.assertEqual(len((self.folder / "log").read_text().split()), 32)

    def test_disjoint_pairs_run_side_by_side(self):
        schedule.run(self.meeting("ab", "cd"), {}, None)
        self.assertEqual(self.most_at_once(""), 2)

    def test_a_roster_can_let_pairs_share_a_machine(self):
        schedule.run(self.meeting("ab", "ac"), {"a": 2}, None)
        self.assertEqual(self.most_at_once("a"), 2)
