"""Signals, a closed pipe and a full disk, on the commands that are written in Python."""

import json
import os
import resource
import signal
import subprocess

from tests.matrix.rosters import VARIANTS, MatrixTest
from tests.runner.test_agents import eventually, marked_processes
from tests.support import PLUGFEST, plugfest

# Wraps each party. Once `passes` is used up, the next party says so and waits to be ended.
GATE = """
    #!/bin/sh
    folder=${0%/*}
    echo >>"$folder/passed"
    if [ -e "$folder/passes" ] && [ "$(wc -l <"$folder/passed")" -gt "$(cat "$folder/passes")" ]
    then
        : >"$folder/reached"
        exec sleep 600
    fi
    exec "$@"
    """
CERTIFY = ["certify", "--level", "dat-core"]


class CutShort(MatrixTest):
    def setUp(self):
        super().setUp()
        self.gate = self.write("gate", GATE)
        self.gate.chmod(0o755)
        self.temporary = self.folder / "tmp"
        self.temporary.mkdir()

    def start(self, *arguments, **options):
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
        child = subprocess.Popen(
            [PLUGFEST, *arguments], text=True, start_new_session=True,
            env={**os.environ, "TMPDIR": str(self.temporary)}, **options)
        self.addCleanup(child.__exit__, None, None, None)
        self.addCleanup(child.kill)
        return child

    def start_until_gate(self, passes, *arguments):
        for name in "passed", "reached":
            (self.folder / name).unlink(missing_ok=True)
        self.write("passes", str(passes))
        child = self.start(*arguments)
        self.assertTrue(eventually((self.folder / "reached").exists))
        return child

    def finish(self, child, status):
        """Checks that nothing is left, and returns all that it printed."""
        output = "".join(filter(None, child.communicate(timeout=120)))
        self.assertEqual(child.returncode, status, output)
        self.assertNotRegex(output, "Traceback|Exception")
        self.assertTrue(eventually(lambda: not marked_processes(str(self.temporary))))
        self.assertEqual([*self.temporary.iterdir(), *self.folder.rglob("*.part")], [])
        return output

    def start_with_room(self, size, *arguments):
        return self.start(*arguments, preexec_fn=lambda: resource.setrlimit(
            resource.RLIMIT_FSIZE, (size, size)))

    def contents(self, folder):
        return {file.name: file.read_bytes() for file in folder.iterdir()}

    def test_an_interrupted_matrix_reports_what_it_finished(self):
        self.roster({name: {"impl": "ref", "wrap": str(self.gate)} for name in ("acme", "bolt")},
                    timeout=600)
        for send, number in (os.killpg, signal.SIGINT), (os.kill, signal.SIGTERM):
            self.day = self.folder / number.name
            matrix = self.start_until_gate(16, *self.arguments())
            send(matrix.pid, number)
            self.assertIn("these results are partial", self.finish(matrix, 3))
            self.assertEqual({result["verdict"] for result in self.results()}, {"pass"})
            self.assertLess(len(self.results()), VARIANTS)
            self.assertIn("interrupted", (self.day / "report.md").read_text())
        (self.folder / "passes").unlink()
        self.finish(self.start(*self.arguments("--resume")), 0)
        self.assertEqual(len(self.results()), 4 * VARIANTS)

    def test_an_interrupted_certify_keeps_the_earlier_bundle(self):
        bundle = self.write("bundle.tar", "the last good one")
        for send, number, status in [(os.killpg, signal.SIGINT, 130),
                                     (os.kill, signal.SIGTERM, 143), (os.kill, signal.SIGKILL, -9)]:
            with self.subTest(number.name):
                child = self.start_until_gate(4, *CERTIFY, "--impl", f"ref,wrap={self.gate}",
                                              "--timeout", "600", "-o", bundle)
                send(child.pid, number)
                self.finish(child, status)
                self.assertEqual(bundle.read_text(), "the last good one")

    def test_a_full_disk_keeps_the_earlier_files(self):
        old, new, out = self.folder / "old.json", self.folder / "new.json", self.folder / "out"
        old.write_text(json.dumps({"format": 1, "results": []}))
        plugfest("run", "--impl", "ref,fault=key-survives-free", "--json", new,
                 "--variant", "first", "lmr-free/remote-write")
        plugfest("report", old, "-o", out)
        plugfest("baseline", old, "-o", out / "known.yaml")
        (out / "bundle.tar").write_text("the last good one")
        before = self.contents(out)
        for room, arguments, cause in [
                (8000, ["report", new, "-o", out], "index.html: File too large"),
                (50, ["baseline", new, "-o", out / "known.yaml"], "known.yaml: File too large"),
                (20000, [*CERTIFY, "--impl", "dat:absent", "-o", out / "bundle.tar"], "too large")]:
            with self.subTest(arguments[0]):
                self.assertIn(cause, self.finish(self.start_with_room(room, *arguments), 3))
                self.assertEqual(self.contents(out), before)

    def test_stdout_that_is_closed_or_full(self):
        empty = self.write("empty.json", json.dumps({"format": 1, "results": []}))
        reader, writer = os.pipe()
        os.close(reader)
        with open(writer, "w") as closed, open("/dev/full", "w") as full:
            self.assertEqual(self.finish(self.start("diff", empty, empty, stdout=closed), 141), "")
            self.assertIn("No space", self.finish(self.start("diff", empty, empty, stdout=full), 3))
