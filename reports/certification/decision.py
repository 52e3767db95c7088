"""Whether results meet a level. `verify` decides again, and takes no bundle's word for it."""

from collections import defaultdict
from typing import Iterator, NamedTuple

from ..results import Result, Run
from ..summary import basis_of, blame_of
from .editions import Edition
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
        for option, what in (("fault", "a seeded fault"), ("liberty", "a liberty")):
            value = entry.get("options", {}).get(option)
            if value is not None or f",{option}=" in entry.get("spec", ""):
                yield f"{name} ran with {what}" + (f", {value}" if value else "")
        if "error" not in entry and not entry.get("library", {}).get("digest"):
            yield f"incomplete: there is no record of the library that {name} loaded"
    entry = run.implementations.get(subject.impl, {})
    if entry.get("api", level.api) != level.api:
        yield f"{subject.impl} implements {entry['api']}, and {level.name} is for {level.api}"
    lacking = [name for name in level.needs if name not in entry.get("capabilities", ())]
    if lacking and "error" not in entry:
        yield f"{subject.impl} does not declare {', '.join(lacking)}"


def suite_objections(edition: Edition, run: Run) -> Iterator[str]:
    altered = [name for name, case in edition.cases.items()
               if run.cases.get(name, {}).get("digest") != case.digest]
    for name in altered:
        yield f"altered case: {name} is not one that this plugfest knows"
    if not altered and run.digest != edition.digest:
        yield "altered suite: its cases or rules are not ones that this plugfest knows"


def may_skip(edition: Edition, declared: set[str], result: Result) -> bool:
    case = edition.cases.get(result.case)
    if case is None or result.case in edition.level.conditional:
        return True
    if result.case not in edition.level.where_declared:
        return result.variant not in case.demanded
    # What a side declares can also rule a variant out: a limit that is too low, or another trait.
    ruled_out = result.message.startswith(
        (f"{result.impl} declares ", f"{result.peer} declares ", "the case needs "))
    needs = case.needs.get(result.variant)
    return ruled_out or needs is None or not declared.issuperset(needs)


def objection_to(edition: Edition, declared: set[str], run: Run, result: Result) -> str:
    if result.verdict in ("xfail", "xpass") or result.waiver:
        return "waived, which is not a pass"
    if result.verdict == "skip":
        return "" if may_skip(edition, declared, result) else f"skipped: {result.message}"
    if result.verdict in (*CONFORMING, "info"):
        return ""
    bases = "".join(f" [{rule}: {basis_of(run, rule)}]" for rule in result.violated
                    if basis_of(run, rule) != "stated")
    return f"{result.verdict}{blame_of(result)}: {result.message}{bases}"


def needs_a_pass(level: Level, case: str, results: list[Result]) -> bool:
    if case in level.where_declared:
        return any(result.verdict != "skip" for result in results)
    return case in level.mandatory


def result_objections(edition: Edition, subject: Subject, run: Run) -> Iterator[str]:
    declared = set(run.implementations.get(subject.impl, {}).get("capabilities", ()))
    found: dict[tuple[str, str, str], list[Result]] = defaultdict(list)
    settled = set()
    for result in run.results:
        found[result.impl, result.peer, result.case].append(result)
        objection = objection_to(edition, declared, run, result)
        if objection:
            settled.add(result.case)
            yield f"{result.label} on {result.pair}: {objection}"
    for impl, peer in subject.pairs():
        if not any((impl, peer, name) in found for name in edition.cases):
            yield f"incomplete: no case ran on {impl} with {peer}"
            continue
        for name, case in edition.cases.items():
            results = found[impl, peer, name]
            missing = set(case.variants) - {result.variant for result in results}
            if missing:
                yield f"incomplete: {name} lacks {len(missing)} of its results"
            elif (name not in settled and needs_a_pass(edition.level, name, results)
                  and not any(result.verdict in CONFORMING for result in results)):
                yield f"{name}: no variant passed on {impl} with {peer}: {results[0].message}"


def dead_key_objections(edition: Edition, subject: Subject, run: Run) -> Iterator[str]:
    """The party that frees the region is a case's first, and so runs on `impl`."""
    own = [result for result in run.results if result.impl == subject.impl]
    for proof in edition.proofs:
        results = [result for result in own if result.case in proof.cases]
        if results and all(set(result.rules).isdisjoint(proof.rules) for result in results):
            yield (f"no dead-key rule was judged: {proof.claim} is not shown "
                   f"({results[0].case}: {results[0].verdict}: {results[0].message})")


def objections(edition: Edition, subject: Subject, run: Run) -> list[str]:
    """Why the run does not meet the level; empty if it does."""
    return [*set_up_objections(edition.level, subject, run), *suite_objections(edition, run),
            *dead_key_objections(edition, subject, run), *result_objections(edition, subject, run)]
