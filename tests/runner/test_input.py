"""Input as people write it gives the same result; input that is wrong says where and why."""

import json
import re
import resource
import subprocess

from tests.runner.samples import RULES, WRITE, WRONG, Suite
from tests.support import PLUGFEST, plugfest, run

BLOCK_STYLE = """\
---
# A comment.
Format: "1"
TITLE: Ça écrit
vary:
  len:
    - "1"
    - 4 KiB
parties:
  target:
    regions:
      dst: &buffer
        size: ${len}
        fill: '238'
        access:
          - Remote-Write
        later: False
  initiator:
    regions:
      src:
        <<: *buffer
        fill: PATTERN
connect:
  - - initiator
    - target
steps:
  - initiator:
      from: src
      to: target.dst
      until: Delivered
      Write: first
  - target: {EXPECT: Memory, at: dst, equals: initiator.src, rule: write-works}
...
"""

# What to replace in WRITE, with what; then the line and the words of the complaint.
MISTAKES = [
    ("title:", "titel:", 2, "unknown key 'titel'; did you mean 'title'?"),
    ("format: 1", "format: 2", 1, "reads format 1"),
    ("format: 1\n", "", 1, "'format' is missing"),
    ("{write:", "{wirte:", 9, "unknown step 'wirte'; did you mean 'write'?"),
    ("until:", "untill:", 9, "did you mean 'until'?"),
    ("delivered", "deliverd", 9, "did you mean 'delivered'?"),
    ("write-works", "FREE-7", 10, "unknown rule 'FREE-7'; did you mean 'FREE-07'?"),
    ("write-works", "{ofi: FREE-07}", 10, "a rule of dat, not of ofi"),
    ("expect: memory", "expect: memry", 10, "did you mean 'memory'?"),
    ("- target:", "- traget:", 10, "unknown party 'traget'; did you mean 'target'?"),
    ("target.dst", "target.dest", 9, "no region 'dest'; did you mean 'dst'?"),
    ("to: target.dst", "to: src", 9, "must be another party's"),
    ("from: src, ", "", 9, "'from' is missing"),
    ("at: dst", "at: dst(2..1)", 10, "ends before it starts"),
    ("at: dst", "at: dst(0..9999)", 10, "more than a page outside"),
    ("at: dst", "at: dst(0..1)", 10, "'at' has 1 bytes, and 'equals' 4096"),
    ("size: $len, fill: p", "size: $length, fill: p", 6, "$length is no variable"),
    ("[1, 4096]", "[99999999999999999999]", 5, "overflows"),
    ("[1, 4096]", "[2GiB]", 5, "limit of 1 GiB"),
    ("[1, 4096]", "[1, 1]", 3, "twice"),
    ("0xEE", "0x100", 5, "no byte"),
    ("parties:", "needs: [rdma-wirte]\nparties:", 4, "did you mean 'rdma-write'?"),
    ("parties:", "title: Again\nparties:", 4, "duplicate key 'title'; it is also on line 2"),
    ("  - target:", "\t- target:", 10, "a tab as indentation"),
    ("steps:", "---\nsteps:", 8, "a second document"),
    ("[[initiator, target]]", "[initiator, target]", 7, "takes pairs"),
    ("[[initiator, target]]", "&loop [*loop]", 7, "no complete anchor"),
    ("A write arrives", '"a\\0b"', 2, "NUL"),
    ("{write: first", "{dat.no_such_step: first", 9, "unknown step"),
    ("until:", "ofi.no-such-setting: 1, until:", 9, "unknown ofi setting"),
]


class SavedByPeople(Suite):
    def assert_passes(self, path):
        done = run(path)
        self.assertEqual(self.verdicts(done), ["pass", "pass"], done.stderr)

    def test_encodings_and_line_endings(self):
        text = WRITE.replace("A write", "Une écriture")
        for encoding in "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le":
            for ending in "\n", "\r\n":
                with self.subTest(encoding=encoding, ending=ending):
                    path = self.folder / "my cases" / "a case.yml"
                    path.parent.mkdir(exist_ok=True)
                    path.write_bytes(text.replace("\n", ending).encode(encoding))
                    self.assert_passes(path)

    def test_block_style_quotes_units_letter_case_and_merges(self):
        self.assert_passes(self.case(BLOCK_STYLE))

    def test_letter_case_in_rules_and_waivers(self):
        self.write("spec-refs/own.yaml", RULES.replace("api: dat", "api: DAT"))
        waivers = self.write("known.yaml", """
            format: 1
            waivers: [{impl: REF, cases: area/case, rules: T-MUST, reason: Known.}]
            """)
        done = run("--waivers", waivers, self.case(WRONG))
        self.assertEqual(self.verdicts(done), ["xfail", "xfail"])

    def test_variables_of_the_environment_keep_their_letter_case(self):
        for text in "env: {no_proxy: a, NO_PROXY: b}", "env.no_proxy: a\nenv.NO_PROXY: b":
            profile = self.write("card.yaml", f"format: 1\nimpl: ref\nname: card\n{text}\n")
            side = run("--impl", profile, "--probe").document["implementations"]["card"]
            self.assertEqual(side["spec"], "dat:ref,name=card,env.no_proxy=a,env.NO_PROXY=b")
        for text in "env: {A: a, A: b}", "env: {}\naddr: a\nADDR: b":
            self.write("card.yaml", f"format: 1\nimpl: ref\n{text}\n")
            self.assertIn("duplicate key", plugfest("run", "--impl", profile, "--probe").stderr)

    def test_a_result_file_that_was_saved_again(self):
        case, last = self.case(WRONG), self.folder / "last.json"
        text = json.dumps(run("--variant", "len=4096", case).document, indent=1)
        for encoding in "utf-8-sig", "utf-16", "utf-16-be":
            with self.subTest(encoding):
                last.write_bytes(text.replace("\n", "\r\n").encode(encoding))
                done = plugfest("diff", last, last)
                self.assertEqual((done.returncode, done.stderr), (0, ""))
                if encoding == "utf-8-sig":
                    again = run("--only-failed", last, case).results
                    self.assertEqual([result["variant"] for result in again], ["len=4096"])
                else:
                    done = plugfest("run", "--only-failed", last, case)
                    self.assertEqual(done.returncode, 2)
                    self.assertIn("no JSON in UTF-8", done.stderr)

    def test_a_reports_time_is_in_utc_whatever_zone_the_file_has(self):
        document = {"format": 1, "results": [], "started": "2026-03-01T01:00:00+05:30"}
        plugfest("report", self.write("last.json", json.dumps(document)), "-o", self.folder / "out")
        self.assertIn("2026-02-28 19:30 UTC", (self.folder / "out/index.html").read_text())

    def test_ids_and_areas_work_from_any_folder(self):
        for name in "lmr-free/remote-write", "cases/lmr-free/remote-write.yaml":
            done = run("--variant", "first", name, cwd=self.folder)
            self.assertEqual([r["case"] for r in done.results], ["lmr-free/remote-write"])


class Mistakes(Suite):
    def assert_refused(self, done, *words):
        self.assertEqual((done.returncode, done.stdout), (2, ""), done.stderr)
        for word in words:
            self.assertIn(word, done.stderr)

    def test_each_gets_file_line_and_cause_before_anything_runs(self):
        good = self.case(WRITE, "area/good")
        for old, new, line, cause in MISTAKES:
            with self.subTest(new=new):
                self.assertIn(old, WRITE)
                bad = self.case(WRITE.replace(old, new))
                self.assert_refused(plugfest("run", good, bad), f"{bad}:{line}: ", cause)

    def test_bytes_that_are_no_utf8_are_placed_on_their_line(self):
        bad = self.case(WRITE)
        bad.write_bytes(WRITE.replace("first", "f\xefrst").encode("latin-1"))
        self.assert_refused(plugfest("lint", bad), f"{bad}:9: ", "UTF-8")

    def test_a_no_break_space_is_named(self):
        bad = self.case(WRITE)
        bad.write_bytes(WRITE.replace("format: ", "format:\u00a0").encode())
        self.assert_refused(plugfest("lint", bad), f"{bad}:1: ", "no-break space")

    def test_lint_reports_every_problem_of_every_file(self):
        self.case(WRITE.replace("until", "untl").replace("write-works", "nothing"), "area/one")
        self.case(WRITE + "catches: [no-such-fault]\n", "area/two")
        self.assert_refused(plugfest("lint", self.folder / "cases"), "one.yaml:9", "one.yaml:10",
                            "two.yaml:11: unknown fault")

    def test_rules_waivers_and_profiles_are_checked_too(self):
        case = self.case(WRONG)
        waivers = self.write("w.yaml", """
            format: 1
            waivers:
              - {impl: ref, cases: area/case, rules: T-MUTS, expires: 2027-02-30}
            """)
        self.assert_refused(plugfest("run", "--waivers", waivers, case), "w.yaml:3: ",
                            "did you mean 'T-MUST'?", "YYYY-MM-DD", "'reason' is missing")
        profile = self.write("p.yaml", "format: 1\nimpl: ofi:tcp\ndomian: lo\n")
        self.assert_refused(plugfest("run", "--impl", profile, case), "p.yaml:3: ", "'domain'?")
        self.write("spec-refs/more.yaml", "format: 1\napi: dat\nrules: {FREE-07: {}, X: {}}\n")
        self.assert_refused(plugfest("run", case), "FREE-07 is also at", "'source' is missing")

    def test_a_rule_that_its_source_does_not_state_has_to_show_its_grounds(self):
        def lint(heading, keys):
            self.write("spec-refs/own.yaml", RULES.replace(heading, f"{heading}, {keys}"))
            return plugfest("lint", self.case(WRITE))

        self.assert_refused(lint("Three", "basis: inferred"), "own.yaml:6: ", "say how")
        self.assert_refused(lint("Three", "basis: practice"), "'second-source'")
        self.assert_refused(lint("Three", "basis: infered"), "'inferred'?")
        self.assert_refused(lint("One", "basis: inferred, note: So."), "make it a should")
        self.assert_refused(lint("One", "basis: inferred, note: So., at-stake: honour"), "honour")
        self.assertEqual(lint("One", "basis: inferred, note: So., at-stake: data").returncode, 0)
        self.assertEqual(lint("Three", "basis: inferred, note: So.").returncode, 0)

    def test_a_misspelt_api_of_rules(self):
        for slip, meant in ("ofl", "ofi"), ("Verb", "verbs"), ("libfabric", "ofi"):
            self.write("spec-refs/own.yaml", RULES.replace("api: dat", f"api: {slip}"))
            self.assert_refused(plugfest("lint", self.case(WRITE)),
                                f"own.yaml:2: unknown API '{slip.lower()}'", f"mean '{meant}'?")
        self.write("spec-refs/own.yaml", RULES.replace("api: dat", 'api: "\\uff44\\uff41t"'))
        self.assert_refused(plugfest("lint", self.case(WRITE)), "own.yaml:2: ", "only a-z")
        self.write("spec-refs/own.yaml", RULES.replace("api: dat", "api: portals"))
        self.assertEqual(plugfest("lint", self.case(WRITE)).returncode, 0)

    def test_a_slip_in_a_waiver_is_named_but_stops_only_lint(self):
        case = self.case(WRITE)
        sound = {"impl": "ref", "cases": "acme/private", "rules": "T-MUST", "reason": "Known."}
        for key, slip, meant in [
                ("cases", "area/csae", "area/case"), ("cases", "lmr-fre/*", "lmr-free/*"),
                ("cases", "cases/lmr-free/remote-write.yaml", "lmr-free/remote-write"),
                ("cases", "lmr-free", "lmr-free/*"), ("rules", "FREE-7", "FREE-07"),
                ("impl", "ofl:tcp", "ofi")]:
            with self.subTest(slip):
                waivers = self.write(
                    "w.yaml", f"format: 1\nwaivers: [{json.dumps({**sound, key: slip})}]")
                words = "w.yaml:2: ", f"did you mean '{meant}'?"
                self.assert_refused(plugfest("lint", "--waivers", waivers, case), *words)
                done = plugfest("run", "--waivers", waivers, case)
                self.assertEqual(done.returncode, 0)
                self.assertRegex(done.stderr, ".*".join(map(re.escape, words)))

    def test_a_waiver_of_no_variant_is_named(self):
        waivers = self.write("w.yaml", """
            format: 1
            waivers:
              - {impl: ref, cases: atomics/load-and-store, rules: PF-CRASH, reason: Known.,
                 variants: ["*", "operation=raed"]}
            """)
        self.assert_refused(plugfest("lint", "--waivers", waivers),
                            "w.yaml:4: no variant of these cases is 'operation=raed'",
                            "did you mean 'operation=read'?")

    def test_waivers_may_name_what_this_run_lacks(self):
        waivers = self.write("w.yaml", """
            format: 1
            waivers:
              - {impl: "verbs:acme0", cases: lmr-free/remote-*, rules: FREE-07, reason: Known.}
              - {impl: ref, cases: [acme/doorbell, area/case], rules: [BELL-RINGS, T-MUST],
                 reason: Known.}
            """)
        for command in "lint", "run":
            done = plugfest(command, "--waivers", waivers, self.case(WRONG))
            self.assertEqual((done.returncode, done.stderr), (0, ""))

    def test_a_result_file_that_was_spoilt(self):
        for text, cause in [("", "it is empty"), ('{"format": "1"}', 'the number 1, not "1"'),
                            ("[]", 'lacks "format": 1')]:
            path = self.write("last.json", text)
            self.assert_refused(plugfest("diff", path, path), "last.json: ", cause)

    def test_bad_usage(self):
        case, out = self.case(WRITE), self.folder / "out"
        for arguments, cause in [
                (["--impl", "tcp"], "no implementation"), (["--impl", "ofl:tcp"], "'ofi'?"),
                (["--impl", "ofi:tcp,ep=stream"], "msg, rdm, dgram"),
                (["--impl", "ofi:tcp,ep"], "KEY=VALUE"), (["--impl", "ref,colour=red"], "option"),
                (["--impl", "ref,fault=none"], "no seeded fault"),
                (["--impl", "ofi:ref,liberty=read-is-past"], "'read-is-passed'?"),
                (["--impl", "ofi:ref,liberty=read-is-passed,fault=fence-ignored"], "not both"),
                (["--impl", "ref,name=a", "--impl", "ofi:tcp,name=a"], "named 'a'"),
                (["-j", "0"], "-j must be"), (["--timeout", "soon"], "--timeout must be"),
                (["--variant", "len=7"], "no case has the variant"), (["--shard", "3/2"], "K/N"),
                (["--json", self.folder / "no/where.json"], "cannot be written"),
                (["--json", out, "--junit", f"{self.folder}/cases/../out"], "a file each"),
                (["--journal", out, "--json", out], "a file each"), (["--json"], "writes no YAML"),
                (["--strikt"], "did you mean '--strict'?"), (["absent.yaml"], "no such file")]:
            with self.subTest(arguments=arguments):
                self.assert_refused(plugfest("run", *arguments, case), cause)
        self.assert_refused(plugfest("rnu"), "did you mean 'run'?")


def cap_memory_and_time():
    resource.setrlimit(resource.RLIMIT_DATA, (512 << 20, 512 << 20))
    resource.setrlimit(resource.RLIMIT_CPU, (5, 5))


class Limits(Suite):
    def test_past_a_limit_the_refusal_is_quick_and_clear(self):
        bomb = "a0: &a0 [x]\n" + "".join(
            f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(30))
        many = ", ".join(f"v{n}: [1, 2, 3, 4]" for n in range(20))
        forever = "  - {repeat: 1GiB, steps: [{repeat: 1GiB, steps: []}]}\n"
        long = "  - {repeat: 1GiB, steps: [{target: {fill: dst, with: 1}}]}\n"
        for text, cause in [("[" * 100000, "nested deeper"), (bomb, "aliases expanded"),
                            ("#" * (5 << 20), "limit of 4 MiB"), (WRITE + forever, "100000 rounds"),
                            (WRITE + long, "10000 steps"),
                            (WRITE.replace("{len:", "{" + many + ", len:"), "4096 variants"),
                            (WRITE.replace("[1, 4096]", "[$len]"), "refers to itself")]:
            with self.subTest(cause=cause):
                done = subprocess.run([PLUGFEST, "lint", self.case(text)], text=True,
                                      capture_output=True, preexec_fn=cap_memory_and_time)
                self.assertEqual(done.returncode, 2)
                self.assertIn(cause, done.stderr)
