"""The result file (docs/results.md), read into a form that is small enough for a whole plugfest."""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from sys import intern
from typing import Any, Iterable, NamedTuple, Optional, Union

from . import shape, stream
from .cli import InputError
from .shape import Json, Shape

FORMAT = 1
KIND = "a result file of `plugfest run --json`"

# Gravest first.
VERDICTS = ("fail", "mismatch", "error", "warn", "xfail", "xpass", "info", "pass", "skip")
# What a result is counted as: its verdict, but there are two kinds of skip.
UNSUPPORTED, INAPPLICABLE = "unsupported", "inapplicable"
OUTCOMES = (*VERDICTS[:-1], UNSUPPORTED, INAPPLICABLE)
# The verdicts in which a rule was broken, or the sides disagreed.
BROKEN = ("fail", "mismatch", "warn", "xfail")
# The keys of a result that only the view of a single result needs.
DETAILS = ("findings", "waiver", "rerun", "parties", "blame_reason")
# The area of the results that speak of a pair as a whole: open, data-path and needs.
SET_UP = "set-up"
# Results of 0.1.0 have no `skipped_as`.
NO_LACK = re.compile(r"the case (is (only|not) for|leaves)|the pair shares no|none of the case's")
SHARD = re.compile(r"(\d{1,20})/\D*(\d{1,20})")

FILE_SHAPE = {"path?": str, "digest?": str, "version?": str}
IMPLEMENTATION_SHAPE = {
    "spec?": str, "api?": str, "options?": dict, "library?": FILE_SHAPE, "provider?": FILE_SHAPE,
    "facts?": dict, "capabilities?": [str], "limits?": dict, "conventions?": dict,
    "environment?": dict, "host?": str, "error?": str, "problem?": str, "locked_memory?": int,
    "private?": bool}
WAIVER_SHAPE = {"file": str, "line": int, "reason?": str, "link?": str, "state?": str,
                "admitted?": str}
FIGURES_SHAPE = {"name": str, "bytes": int, "operations": int, "samples": int, "q1": int,
                 "median": int, "q3": int, "p99": int, "mean": int, "timer": int}
MEASUREMENT_SHAPE = {"case": str, "variant": str, "impl": str, "peer": str, "title?": str,
                     "figures?": [FIGURES_SHAPE], "message?": str}
RUN_SHAPE = Shape({
    "suite?": {"version?": str, "digest?": str}, "started?": str, "finished?": str,
    "complete?": bool, "settings?": {"shard?": str},
    "implementations?": {str: IMPLEMENTATION_SHAPE},
    "cases?": {str: {"title?": str, "file?": str, "digest?": str, "rules?": [str],
                     "needs?": [str], "listing?": {str: str}}},
    "features?": {str: str},
    "rules?": {str: {f"{key}?": str for key in (
        "api", "text", "strength", "basis", "source", "second_source", "heading", "note")}},
    "waivers?": [WAIVER_SHAPE], "measurements?": [MEASUREMENT_SHAPE], "results": list})
RESULT_SHAPE = Shape({
    "case": str, "variant": str, "area": str, "impl": str, "peer": str, "repeat?": int,
    "verdict": str, "message?": str, "rules": [str], "violated": [str], "blame?": str,
    "blame_basis?": str, "duration_ms": (float, int), "findings?": [dict], "waiver?": WAIVER_SHAPE,
    "rerun?": str, "parties?": [{"calls?": list}], "symptom?": str, "cause?": str,
    "skipped_as?": str, "checks?": dict})


def lacking_in(finding: Json) -> str:
    """The capability that a finding of `needs` speaks of."""
    return str(finding.get("expected")).removeprefix("the capability ")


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
    blame_basis: Optional[str]
    duration_ms: float
    waiver: Optional[Json]
    details: str  # if it has any of DETAILS, its whole JSON text: a fraction of the objects' size
    outcome: str
    symptom: str
    cause: str  # of every result that is BROKEN
    checks: str  # such as "14 held 19 broken"
    calls: int

    @property
    def test(self) -> tuple[str, str, str, str]:
        """What the repeats of one result have in common."""
        return self.impl, self.peer, self.case, self.variant

    @property
    def label(self) -> str:
        return f"{self.case} [{self.variant}]" if self.variant else self.case

    @property
    def findings(self) -> list[Json]:
        return list(json.loads(self.details or "{}").get("findings") or ())

    @property
    def lacking(self) -> set[str]:
        """The capabilities that a result of `needs` misses."""
        return set(map(lacking_in, self.findings)) if self.case == "needs" else set()

    @property
    def pair(self) -> str:
        return self.impl if self.impl == self.peer else f"{self.impl} with {self.peer}"

    @property
    def reason(self) -> str:
        """The message, but a skip's has "it" for the side under test, so that causes compare."""
        if self.verdict != "skip":
            return self.message
        return intern(f" {self.message}".replace(f" {self.impl} ", " it ", 1)[1:])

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
    features: dict[str, str] = field(default_factory=dict)
    waivers: list[Json] = field(default_factory=list)
    measurements: list[Json] = field(default_factory=list)
    versions: set[str] = field(default_factory=set)
    digest: str = ""  # the suite's; empty after a merge
    started: str = ""
    finished: str = ""
    complete: bool = True
    narrowed: bool = False  # to some variants of its cases, by --variant or --only-failed
    # By implementation, each K and N of --shard that there are results of.
    shards: dict[str, set[tuple[int, int]]] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)  # what a reader must know about the merge


def merged_case(earlier: Json, later: Json) -> Json:
    """A file has the listing of a case only if that ran."""
    return {**earlier, **later} if earlier.get("digest") == later.get("digest") else later


def without_nulls(entries: Optional[dict[str, Json]]) -> dict[str, Json]:
    return {name: {key: value for key, value in entry.items() if value is not None}
            for name, entry in (entries or {}).items()}


def outcome_of(entry: Json) -> str:
    if entry["verdict"] != "skip":
        return intern(entry["verdict"])
    if kind := entry.get("skipped_as"):
        return INAPPLICABLE if kind == INAPPLICABLE else UNSUPPORTED
    return INAPPLICABLE if NO_LACK.match(entry.get("message") or "") else UNSUPPORTED


def cause_by_rules(violated: Iterable[str]) -> str:
    """A result of 0.1.0 names no cause, and goes by the rules that it breaks."""
    rules = " and ".join(violated)
    return f"it breaks {rules}" if rules else "the sides misunderstand each other"


def read_result(entry: Any, text: str) -> Union[Result, str]:
    """Or what is wrong with it, which must wait until the file's format is known."""
    if departure := RESULT_SHAPE.departure(entry):
        return departure
    if entry["verdict"] not in VERDICTS:
        return f": unknown verdict '{entry['verdict']}'"
    checks = " ".join([f"{line} {answer}" for line, answer in (entry.get("checks") or {}).items()])
    symptom, cause, calls = "", "", 0
    if entry["verdict"] in BROKEN:
        symptom = entry.get("symptom") or ""
        cause = entry.get("cause") or cause_by_rules(entry["violated"])
        calls = sum(len(party.get("calls") or ()) for party in entry.get("parties") or ())
    return Result(
        intern(entry["impl"]), intern(entry["peer"]), intern(entry["case"]),
        intern(entry["variant"]), entry.get("repeat") or 1, intern(entry["area"]),
        intern(entry["verdict"]), intern(entry.get("message") or ""),
        tuple(map(intern, entry["rules"])), tuple(map(intern, entry["violated"])),
        entry.get("blame"), entry.get("blame_basis"), entry["duration_ms"], entry.get("waiver"),
        "" if entry.keys().isdisjoint(DETAILS) else text, outcome_of(entry),
        intern(symptom), intern(cause), intern(checks), calls)


def parse_text(text: str, place: str) -> Run:
    document = shape.parse_text(text, place, KIND, FORMAT,
                                lambda whole: stream.decode(whole, "results", read_result))
    RUN_SHAPE.check(document, place)
    for index, result in enumerate(document["results"]):
        if isinstance(result, str):
            raise InputError(f"{place}: /results/{index}{result}")
    suite = document.get("suite") or {}
    settings = document.get("settings") or {}
    run = Run(
        results=document["results"],
        implementations=without_nulls(document.get("implementations")),
        cases=without_nulls(document.get("cases")), rules=without_nulls(document.get("rules")),
        features=document.get("features") or {},
        waivers=document.get("waivers") or [], measurements=document.get("measurements") or [],
        versions={suite.get("version") or "unknown"}, digest=suite.get("digest") or "",
        started=document.get("started") or "", finished=document.get("finished") or "",
        complete=document.get("complete") is not False,
        narrowed=bool(settings.get("variant") or settings.get("only_failed")))
    for result in run.results:
        for name in result.impl, result.peer:
            if name not in run.implementations:
                run.implementations[name] = {}
    if shard := SHARD.search(settings.get("shard") or ""):
        run.shards = {name: {(int(shard[1]), int(shard[2]))} for name in run.implementations}
    return run


def parse(data: bytes, place: str) -> Run:
    return parse_text(shape.as_text(data, place, KIND), place)


def read_text(path: Path) -> str:
    """The file's bytes are let go before its results are built, which saves a third."""
    return shape.as_text(path.read_bytes(), str(path), KIND)


def load(path: Path) -> Run:
    return parse_text(read_text(path), str(path))


def read_document(path: Path) -> Json:
    """The file as it stands, for one who writes it out again."""
    return shape.parse(path.read_bytes(), str(path), KIND, FORMAT)
