"""What the end-to-end tests share: where the build is, and how to run it."""

import json
import os
import shlex
import subprocess
import sys
import tempfile
import textwrap
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = Path(os.environ.get("PLUGFEST_BUILD", ROOT / "build"))
PLUGFEST = BUILD / "plugfest"
PROVIDERS = BUILD / "lib/plugfest/providers"
CORE_AREAS = ["completion-routing", "immediate-data", "lmr-free", "page-alignment"]


def plugfest(*args, env=None, cwd=ROOT, timeout=900):
    """Runs the program to its end. `env` adds to the environment."""
    return subprocess.run(
        [PLUGFEST, *map(str, args)], cwd=cwd, env={**os.environ, **(env or {})}, timeout=timeout,
        stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace")


def run(*args, **options):
    """`plugfest run`, with its result file as .document and the list in it as .results."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "result.json")
        done = plugfest("run", "--json", path, *args, **options)
        assert path.exists(), f"no result file, exit {done.returncode}: {done.stderr}"
        done.document = json.loads(path.read_text())
    done.results = done.document["results"]
    return done


def go_between(*words):
    """The `via` that runs a mode of go_between.py."""
    return shlex.join(map(str, [sys.executable, "-B", ROOT / "tests/go_between.py", *words]))


def having(results, *verdicts):
    """One readable line for each result with one of the verdicts."""
    return [f"{r['case']} [{r['variant']}] on {r['impl']}: {r['verdict']}: {r['message']}"
            for r in results if r["verdict"] in verdicts]


class Scratch(unittest.TestCase):
    """A test with an empty folder of its own, self.folder."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text).lstrip("\n"))
        return path
