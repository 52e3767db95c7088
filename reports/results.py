"""The result file (docs/results.md), read into a form that is small enough for a whole plugfest."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from sys import intern
from typing import Any, NamedTuple, Optional

from . import shape
from .cli import InputError
from .shape import Json

FORMAT = 1
KIND = "a result file of `plugfest run --json`"

# Gravest first.
VERDICTS = ("fail", "mismatch", "error", "warn", "xfail", "xpass", "info", "pass", "skip")
# The verdicts in which a rule was broken, or the sides disagreed.
BROKEN = ("fail", "mismatch", "warn", "xfail")
# The keys of a result that only the view of a single result needs.
DETAILS = ("findings", "waiver", "rerun", "parties")

FILE_SHAPE = {"path?": str, "digest?": str, "version?": str}
IMPLEMENTATION_SHAPE = {
    "spec?": str, "api?": str, "options?": dict, "library?": FILE_SHAPE, "provider?": FILE_SHAPE,
    "facts?": dict, "capabilities?": [str], "limits?": dict, "conventions?": dict,
    "environment?": dict, "host?": str, "error?": str, "problem?": str, "locked_memory?": int,
    "private?": bool}
WAIVER_SHAPE = {"file": str, "line": int, "reason?": str, "link?": str, "state?": str}
RUN_SHAPE = {
    "suite?": {"version?": str, "digest?": str}, "started?": str, "finished?": str,
    "complete?": bool, "settings?": dict, "implementations?": {str: IMPLEMENTATION_SHAPE},
    "cases?": {str: {"title?": str, "file?": str, "digest?": str, "rules?": [str]}},
    "rules?": {str: {f"{key}?": str for key in ("api", "text", "strength", "source", "heading")}},
    "waivers?": [WAIVER_SHAPE], "results": list}
RESULT_SHAPE = {
    "case": str, "variant": str, "area": str, "impl": str, "peer": str, "repeat?": int,
    "verdict": str, "message?": str, "rules": [str], "violated": [str], "blame?": str,
    "duration_ms": (float, int), "findings?": [dict], "waiver?": WAIVER_SHAPE, "rerun?": str,
    "parties?": [{"calls?": list}]}


class Result(NamedTuple):
    impl: str
    peer: str
    case: str
    variant: str
    repeat: int
    area: str
    verdict: str
    message: str
    rules: tuple[str, ...]
    violated: tuple[str, ...]
    blame: Optional[str]
    duration_ms: float
    waiver: Optional[Json]
    details: str  # the DETAILS as JSON text, a tenth of the size of their objects; or empty

    @property
    def test(self) -> tuple[str, str, str, str]:
        """What the repeats of one result have in common."""
        return self.impl, self.peer, self.case, self.variant

    @property
    def label(self) -> str:
        return f"{self.case} [{self.variant}]" if self.variant else self.case

    @property
    def pair(self) -> str:
        return self.impl if self.impl == self.peer else f"{self.impl} with {self.peer}"

    @property
    def owner(self) -> Optional[str]:
        """The implementation whose conformance this speaks of; None if that cannot be told."""
        if self.impl == self.peer or self.blame == "impl":
            return self.impl
        if self.blame == "peer":
            return self.peer
        return None if self.verdict in BROKEN or self.verdict == "error" else self.impl


@dataclass
class Run:
    """One result file, or several merged."""

    results: list[Result] = field(default_factory=list)
    implementations: dict[str, Json] = field(default_factory=dict)
    cases: dict[str, Json] = field(default_factory=dict)
    rules: dict[str, Json] = field(default_factory=dict)
    waivers: list[Json] = field(default_factory=list)
    versions: set[str] = field(default_factory=set)
    digest: str = ""  # the suite's; empty after a merge
    started: str = ""
    finished: str = ""
    complete: bool = True
    notes: list[str] = field(default_factory=list)  # what a reader must know about the merge


def without_nulls(entries: Optional[dict[str, Json]]) -> dict[str, Json]:
    return {name: {key: value for key, value in entry.items() if value is not None}
            for name, entry in (entries or {}).items()}


def read_result(entry: Any, place: str) -> Result:
    shape.check(entry, RESULT_SHAPE, place)
    if entry["verdict"] not in VERDICTS:
        raise InputError(f"{place}: unknown verdict '{entry['verdict']}'")
    details = {key: entry[key] for key in DETAILS if entry.get(key)}
    return Result(
        intern(entry["impl"]), intern(entry["peer"]), intern(entry["case"]),
        intern(entry["variant"]), entry.get("repeat") or 1, intern(entry["area"]),
        intern(entry["verdict"]), intern(entry.get("message") or ""),
        tuple(map(intern, entry["rules"])), tuple(map(intern, entry["violated"])),
        entry.get("blame"), entry["duration_ms"], entry.get("waiver"),
        json.dumps(details, separators=(",", ":")) if details else "")


def from_document(document: Json, place: str) -> Run:
    shape.check(document, RUN_SHAPE, f"{place}: ")
    suite = document.get("suite") or {}
    run = Run(
        results=[read_result(entry, f"{place}: /results/{index}")
                 for index, entry in enumerate(document["results"])],
        implementations=without_nulls(document.get("implementations")),
        cases=without_nulls(document.get("cases")), rules=without_nulls(document.get("rules")),
        waivers=document.get("waivers") or [],
        versions={suite.get("version") or "unknown"}, digest=suite.get("digest") or "",
        started=document.get("started") or "", finished=document.get("finished") or "",
        complete=document.get("complete") is not False)
    for result in run.results:
        for name in result.impl, result.peer:
            if name not in run.implementations:
                run.implementations[name] = {}
    return run


def read_document(path: Path) -> Json:
    return shape.parse(path.read_bytes(), str(path), KIND, FORMAT)


def parse(text: bytes, place: str) -> Run:
    return from_document(shape.parse(text, place, KIND, FORMAT), place)


def load(path: Path) -> Run:
    return from_document(read_document(path), str(path))
