"""Whether results meet a level. `verify` decides again, and takes no bundle's word for it."""

from collections import defaultdict
from typing import Iterator, NamedTuple

from ..results import Result, Run
from ..shape import Json
from .levels import Level

# A `warn` breaks no must, and in a `mismatch` both sides conform.
CONFORMING = ("pass", "warn", "mismatch")


class Subject(NamedTuple):
    impl: str
    peer: str

    def pairs(self) -> list[tuple[str, str]]:
        """With a peer, the implementation must play each part of a case."""
        return list(dict.fromkeys([(self.impl, self.peer), (self.peer, self.impl)]))


def set_up_objections(level: Level, subject: Subject, run: Run) -> Iterator[str]:
    if not run.complete:
        yield "incomplete: the run was interrupted"
    for name in dict.fromkeys(subject):
        entry = run.implementations.get(name, {})
        fault = entry.get("options", {}).get("fault")
        if fault is not None or ",fault=" in entry.get("spec", ""):
            yield f"{name} ran with a seeded fault" + (f", {fault}" if fault else "")
        if "error" not in entry and not entry.get("library", {}).get("digest"):
            yield f"incomplete: there is no record of the library that {name} loaded"
    entry = run.implementations.get(subject.impl, {})
    if entry.get("api", level.api) != level.api:
        yield f"{subject.impl} implements {entry['api']}, and {level.name} is for {level.api}"
    lacking = [name for name in level.needs if name not in entry.get("capabilities", ())]
    if lacking and "error" not in entry:
        yield f"{subject.impl} does not declare {', '.join(lacking)}"


def suite_objections(listing: Json, run: Run) -> Iterator[str]:
    altered = [case["id"] for case in listing["cases"]
               if run.cases.get(case["id"], {}).get("digest") != case["digest"]]
    for name in altered:
        yield f"altered case: {name} is not the one that this plugfest has"
    if not altered and run.digest != listing["digest"]:
        yield "altered suite: its cases or rules are not the ones that this plugfest has"


def may_skip(level: Level, result: Result) -> bool:
    return result.case in level.conditional or (result.case, result.variant) not in level.demanded


def objection_to(level: Level, result: Result) -> str:
    if result.verdict in ("xfail", "xpass") or result.waiver:
        return "waived, which is not a pass"
    if result.verdict == "skip":
        return "" if may_skip(level, result) else f"skipped: {result.message}"
    if result.verdict in (*CONFORMING, "info"):
        return ""
    blame = f" (blamed on {result.owner})" if result.owner and result.impl != result.peer else ""
    return f"{result.verdict}{blame}: {result.message}"


def result_objections(level: Level, subject: Subject, run: Run) -> Iterator[str]:
    found: dict[tuple[str, str, str], list[Result]] = defaultdict(list)
    settled = set(level.conditional)
    for result in run.results:
        found[result.impl, result.peer, result.case].append(result)
        objection = objection_to(level, result)
        if objection:
            settled.add(result.case)
            yield f"{result.label} on {result.pair}: {objection}"
    for impl, peer in subject.pairs():
        if not any((impl, peer, case) in found for case in level.cases):
            yield f"incomplete: no case ran on {impl} with {peer}"
            continue
        for case in level.listing["cases"]:
            results = found[impl, peer, case["id"]]
            missing = set(case["variants"]) - {result.variant for result in results}
            if missing:
                yield f"incomplete: {case['id']} lacks {len(missing)} of its results"
            elif case["id"] not in settled and not any(r.verdict in CONFORMING for r in results):
                yield f"{case['id']}: no variant passed on {impl} with {peer}"


def objections(level: Level, subject: Subject, run: Run) -> list[str]:
    """Why the run does not meet the level; empty if it does."""
    return [*set_up_objections(level, subject, run), *suite_objections(level.listing, run),
            *result_objections(level, subject, run)]
