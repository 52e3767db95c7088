"""Real result files for the tests, each made once."""

import copy
import functools
import json

from tests import support

CASE = "lmr-free/remote-write"
CASE_FILE = support.ROOT / f"cases/{CASE}.yaml"
FAULTY = "ref,fault=key-survives-free"
HOSTILE = "=1+1 </script><img src=x onerror=\"document.title='ran'\"> | *a* \x1b[31m é"


@functools.cache
def _document(arguments):
    return support.run(*arguments).document


def document(*arguments):
    return copy.deepcopy(_document(arguments))


def sound(name="acme"):
    return document("--impl", f"ref,name={name}", CASE_FILE)


def faulty(name="acme"):
    return document("--impl", f"{FAULTY},name={name}", CASE_FILE)


def first(sample, verdict):
    return next(result for result in sample["results"] if result["verdict"] == verdict)


def day():
    """Two sound implementations and a faulty one, with a few skips."""
    sides = {"acme": "ref,name=acme", "bolt": f"{FAULTY},name=bolt", "core": "ref,name=core"}
    impls = [word for side in sides.values() for word in ("--impl", side)]
    cases = CASE_FILE, support.ROOT / "tests/reports/needs-connectionless.yaml"
    return [document(*impls, "--peer", peer, *cases) for peer in sides.values()]


class ReportTest(support.Scratch):
    def save(self, *documents):
        known = len(list(self.folder.glob("*.json")))
        return [self.write(f"{number}.json", json.dumps(sample))
                for number, sample in enumerate(documents, known)]

    def command(self, *arguments, status=0):
        done = support.plugfest(*arguments)
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        self.assertNotIn("Traceback", done.stderr)
        return done.stdout + done.stderr

    def report(self, *documents, options=()):
        """Returns the report's folder."""
        folder = self.folder / "report"
        printed = self.command("report", *self.save(*documents), "-o", folder, *options)
        self.assertEqual(printed, f"{folder}/index.html\n")
        return folder
