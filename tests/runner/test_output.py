"""What a run prints and writes, as its real readers take it."""

import hashlib
import json
import os
import pty
import random
import shlex
import shutil
import subprocess
import xml.etree.ElementTree as ElementTree
from pathlib import Path

from tests.runner.samples import RULES, SKIPPED, WRITE, WRONG, Suite
from tests.support import BUILD, PLUGFEST, ROOT, plugfest, run

READ_TAP = r"""
    use TAP::Parser; use JSON::PP;
    my $parser = TAP::Parser->new({tap => do { local $/; <STDIN> }});
    my (@blocks, @unknown);
    while (my $line = $parser->next) {
        push @blocks, $line->data if $line->is_yaml;
        push @unknown, $line->raw if $line->is_unknown;
    }
    print JSON::PP->new->encode({errors => [$parser->parse_errors, @unknown], blocks => \@blocks,
        map { $_ => scalar($parser->$_) } qw(tests_run failed skipped todo)});
"""


def read_tap(text):
    """What prove's own parser makes of it."""
    done = subprocess.run(["perl", "-e", READ_TAP], input=text.encode(), capture_output=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout.decode(errors="replace"))


class Failures(Suite):
    def test_tap_shows_all_that_is_needed_to_understand_one(self):
        case = self.case(WRONG)
        tap = read_tap(plugfest("run", case).stdout)
        self.assertEqual((tap["errors"], tap["tests_run"], tap["failed"]), ([], 2, 2))
        block = tap["blocks"][1]
        finding = block["finding_1"]
        self.assertEqual((finding["at"], finding["rule"], finding["text"], finding["source"]),
                         (f"{case}:10", "T-MUST", "It must.", "must; a test, One"))
        self.assertEqual(finding["expected"], "dst: unchanged")
        self.assertIn("bytes differ", finding["observed"])
        self.assertTrue(any(call.startswith("line 9, dat_ep_post_rdma_write(")
                            for call in block["party_2"]["calls"]))

    def test_the_command_that_it_gives_runs_just_that_variant(self):
        first = run("--impl", "ref,name=it's mine", self.case(WRONG, "an area/a case")).results[1]
        program, command, *arguments = shlex.split(first["rerun"])
        self.assertEqual((program, command), (str(PLUGFEST), "run"))
        again = run(*arguments).results
        self.assertEqual([(r["variant"], r["impl"], r["verdict"]) for r in again],
                         [("len=4096", "it's mine", "fail")])

    def test_junit_keeps_failures_skips_and_errors_apart(self):
        for name, text in ("a", WRITE), ("b", WRONG), ("c", SKIPPED):
            self.case(text, f"area/{name}")
        path = self.folder / "junit.xml"
        plugfest("run", "--impl", "ref", "--impl", "dat:absent", "--junit", path,
                 self.folder / "cases")
        root = ElementTree.parse(path).getroot()
        self.assertEqual([root.get(key) for key in ("tests", "failures", "skipped", "errors")],
                         ["7", "2", "2", "1"])
        names = {(case.get("classname"), case.get("name")) for case in root.iter("testcase")}
        self.assertEqual(len(names), 7)
        self.assertIn("T-MUST: It must.", next(root.iter("failure")).text)

    def test_a_terminal_gets_progress_and_a_summary_instead_of_tap(self):
        master, slave = pty.openpty()
        child = subprocess.Popen([PLUGFEST, "run", self.case(WRONG)], stdout=slave,
                                 env={**os.environ, "TERM": "xterm", "NO_COLOR": "1"})
        os.close(slave)
        screen = b""
        with open(master, "rb", buffering=0) as terminal:
            try:
                while chunk := terminal.read(65536):
                    screen += chunk
            except OSError:
                pass
        self.assertEqual(child.wait(), 1)
        text = screen.decode()
        self.assertNotIn("TAP version", text)
        for words in "2/2  ref", "case.yaml:10", "must; a test, One", "dat_lmr_create(", "again":
            self.assertIn(words, text)
        self.assertRegex(text, r"pass +fail\r\n +area +- +2\r\n")


class AnyText(Suite):
    def test_prove_and_xml_read_whatever_a_title_or_a_provider_says(self):
        pieces = ["# TODO", "# SKIP", "\\", '"', "'", "\n", "\r", ": ", "- ", "...", "---", "<",
                  "&", "]]>", "\x1b[2J", "\x7f", "\x85", "\u2028", "\ufffe", "é", "𝄞", "\t", " ",
                  "|", "x"]
        chance = random.Random(7)
        for number in range(25):
            text = "".join(chance.choices(pieces, k=12))
            title = "".join(f"\\U{ord(character):08x}" for character in "t" + text)
            self.case(WRONG.replace("A write arrives", f'"{title}"'), f"area/{number} # TODO")
        lines = ["".join(chance.choices(pieces, k=5)).encode() for _ in range(150)]
        noise = self.folder / "noise"
        noise.write_bytes(b"\n".join(lines) + chance.randbytes(2000) + b"\nnot ok 1\nkey: value")
        wrap = f"sh -c 'cat {noise}; exec \"$@\"' sh"
        junit = self.folder / "junit.xml"
        done = run("--impl", f"ref,name=<a> # SKIP,wrap={wrap}", "--variant", "first",
                   "--junit", junit, self.folder / "cases")
        tap = read_tap(done.stdout)
        self.assertEqual([tap[key] for key in ("errors", "tests_run", "failed", "skipped", "todo")],
                         [[], 25, 25, 0, 0])
        self.assertEqual(tap["blocks"][0]["party_1"]["stdout"][-2:], ["not ok 1", "key: value"])
        self.assertEqual(len(list(ElementTree.parse(junit).iter("failure"))), 25)


class Provenance(Suite):
    def test_the_result_file_says_what_was_really_tested(self):
        impl = "ofi:tcp,ep=msg,env.FI_TCP_TX_SIZE=512"
        document = run("--impl", impl, self.case(WRITE), env={"FI_LOG_LEVEL": "warn"}).document
        self.assertEqual((document["format"], document["complete"]), (1, True))
        side = document["implementations"][impl]
        library = Path(side["library"]["path"]).read_bytes()
        self.assertEqual(side["library"]["digest"], hashlib.sha256(library).hexdigest())
        self.assertEqual(side["environment"]["FI_TCP_TX_SIZE"], "512")
        self.assertEqual(side["environment"]["FI_LOG_LEVEL"], "warn")
        self.assertEqual((side["host"], side["kernel"]), (os.uname().nodename, os.uname().release))
        self.assertIn("rdma-write", side["capabilities"])

    def test_the_digest_follows_the_cases(self):
        digests = [run(self.case(text)).document["suite"]["digest"]
                   for text in (WRITE, WRONG, WRITE)]
        self.assertEqual([digest == digests[0] for digest in digests], [True, False, True])


class Commands(Suite):
    def test_list_and_explain(self):
        self.assertRegex(plugfest("list", "lmr-free").stdout, r"lmr-free/remote-write +A write")
        about_case = plugfest("explain", "lmr-free/remote-write").stdout
        self.assertIn("FREE-07 (dat, must)", about_case)
        self.assertIn("addressing=offset", about_case)
        about_rule = plugfest("explain", "free-07").stdout
        self.assertIn("dat_lmr_free(3DAT)", about_rule)
        self.assertIn("lmr-free/remote-write", about_rule)
        self.assertEqual(plugfest("explain", "FREE-777").returncode, 2)

    def test_a_rule_is_shown_with_what_it_rests_on(self):
        self.write("spec-refs/own.yaml", RULES.replace(
            "heading: One", "heading: One, basis: practice, second-source: a book, at-stake: data"))
        case = self.case(WRONG)
        self.assertRegex(plugfest("explain", case).stdout,
                         r"and +a book\n +basis +practice\n +at stake +data\n")
        self.assertRegex(plugfest("list", "--coverage", case).stdout, r"\d  practice\n")
        done = run(case)
        finding = read_tap(done.stdout)["blocks"][1]["finding_1"]
        self.assertEqual((finding["source"], finding["basis"]),
                         ("must; a test, One; and a book", "practice"))
        self.assertEqual(done.document["rules"]["T-MUST"]["basis"], "practice")

    def test_impls_finds_the_reference_and_stock_providers(self):
        found = [line.split()[0] for line in plugfest("impls").stdout.splitlines()]
        for impl in ("dat:ref", "ofi:ref,ep=msg", "ofi:ref,ep=rdm", "ofi:tcp,ep=msg",
                     "ofi:sockets,ep=rdm", "ofi:shm,ep=rdm"):
            self.assertIn(impl, found)

    def test_the_shipped_files_are_clean(self):
        done = plugfest("lint", "--waivers", "impls/known")
        self.assertEqual(done.returncode, 0, done.stderr)

    def test_every_command_has_help_with_examples(self):
        listing = plugfest("--help").stdout.split("Commands:\n")[1].split("\n\n")[0]
        for command in [line.split()[0] for line in listing.splitlines()]:
            with self.subTest(command=command):
                done = plugfest(command, "--help")
                self.assertEqual(done.returncode, 0, done.stderr)
                self.assertRegex(done.stdout, rf"(?is)examples:.*plugfest {command}")
        self.assertRegex(plugfest("--version").stdout, r"^plugfest \d+\.\d+\.\d+\n$")

    def test_coverage_names_a_rule_that_no_case_judges(self):
        cases = self.case(WRONG).parent
        rules = json.loads(plugfest("list", "--coverage", "--json", cases).stdout)["rules"]
        states = {rule["id"]: (rule["state"], rule["cases"]) for rule in rules}
        self.assertEqual([states[name] for name in ("T-MUST", "T-OTHER", "T-OPEN")],
                         [("covered", ["area/case"]), ("uncovered", []), ("not-judged", [])])
        self.assertRegex(plugfest("list", "--coverage", cases).stdout, r"1 +0 +2 +1  a test\n")
        done = plugfest("lint", "--coverage", cases)
        self.assertEqual(done.returncode, 2)
        self.assertRegex(done.stderr, r"\.yaml:\d+: no case judges FREE-07")

    def test_lint_demands_coverage_of_the_whole_suite_only(self):
        """A copy of plugfest that has all the rules, and one case."""
        share = self.folder / "copy/share/plugfest"
        shutil.copytree(ROOT / "spec-refs", share / "spec-refs")
        own = self.write(share / "cases/area/own.yaml", WRITE)
        (self.folder / "copy/lib").symlink_to(BUILD.resolve() / "lib")
        program = shutil.copy(PLUGFEST, self.folder / "copy")
        for arguments, demands in [([], True), (["cases"], True), ([own], False), (["area"], False),
                                   ([self.case(WRITE).parent], False)]:
            done = subprocess.run([program, "lint", *arguments], cwd=share, capture_output=True,
                                  text=True)
            self.assertEqual((done.returncode, "no case judges" in done.stderr),
                             (2 * demands, demands), arguments)
