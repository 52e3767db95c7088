"""The plugfest program, as selfcheck calls it. Any thread may call."""

import json
import os
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Optional, Sequence

from reports.cli import EXIT_USAGE, InputError

Result = dict[str, Any]


@dataclass(frozen=True)
class Case:
    id: str
    file: str
    catches: tuple[str, ...]
    judges: bool
    verbs_only: bool


@dataclass(frozen=True)
class Run:
    api: str
    results: list[Result]
    problem: str  # why the implementation ran no case, if it did not

    def of(self, case: Case) -> list[Result]:
        return [result for result in self.results if result["case"] == case.id]


def call(*args: str) -> "subprocess.CompletedProcess[str]":
    done = subprocess.run([os.environ.get("PLUGFEST", "plugfest"), *args], capture_output=True,
                          stdin=subprocess.DEVNULL, encoding="utf-8", errors="replace")
    if done.returncode == EXIT_USAGE:
        raise InputError(done.stderr.strip().removeprefix("plugfest: "))
    return done


def ask(*args: str) -> Any:
    done = call(*args)
    try:
        return json.loads(done.stdout)
    except ValueError:
        raise InputError(f"plugfest {args[0]} ended with {done.returncode}: {done.stderr}")


def cases(names: Sequence[str]) -> list[Case]:
    return [Case(case["id"], case["file"], tuple(case["catches"]), case["judges"],
                 "verbs" in case["needs"])
            for case in ask("list", "--json", "--", *names)["cases"]]


def faults() -> dict[str, set[str]]:
    """The APIs that have each fault."""
    apis: dict[str, set[str]] = {}
    for fault in ask("list", "--faults", "--json")["faults"]:
        apis.setdefault(fault["name"], set()).add(fault["api"])
    return apis


def implementations() -> list[str]:
    """Those of this machine, the most capable first."""
    found = ask("impls", "--json")["implementations"].values()
    return [impl["spec"] for impl in sorted(
        found, key=lambda impl: -len(impl.get("capabilities", [])))]


def run(impl: str, selection: Sequence[Case], jobs: int, timeout: Optional[int] = None) -> Run:
    with tempfile.TemporaryDirectory(prefix="plugfest-") as folder:
        path = Path(folder, "result.json")
        deadline = ["--timeout", str(timeout)] if timeout else []
        done = call("run", "--impl", impl, "--json", str(path), "-j", str(jobs), *deadline, "--",
                    *(case.file for case in selection))
        if not path.exists():
            return Run("", [], f"plugfest run ended with {done.returncode}: {done.stderr.strip()}")
        document = json.loads(path.read_text(encoding="utf-8"))
    if not document["complete"]:
        raise KeyboardInterrupt
    results = document["results"]
    problems = [result["message"] for result in results if result["case"] in ("open", "data-path")]
    api = next(iter(document["implementations"].values()))["api"]
    return Run(api, results, problems[0] if problems else "")
