"""Selfcheck's findings, as lines of TAP 13 and a summary."""

import json
import shlex
from dataclasses import dataclass, field
from typing import Iterator, Optional, Sequence

from reports.text import count, printable

from .catch import Outcome, Trial
from .program import Case
from .search import Search

# These misbehave as processes, for the tests of plugfest's own isolation.
ISOLATION = "isolation-"


@dataclass(frozen=True)
class Line:
    subject: str
    ok: bool
    skip: str = ""
    caught: str = ""  # the fault
    diagnostics: dict[str, str] = field(default_factory=dict)


def failure(subject: str, message: str, **more: str) -> Line:
    return Line(subject, False, diagnostics={"message": message, **more})


def pair_line(case: Case, fault: str, trial: Optional[Trial], narrowed: bool) -> Line:
    """`narrowed` says that the user chose the implementations, so that some may not fit."""
    subject = f"{case.id} catches {fault}"
    if trial is None or trial.outcome == Outcome.NOT_RUN:
        why = f"on {trial.impl}: {trial.detail}" if trial else "the API has no such fault"
        if narrowed:
            return Line(subject, True, skip=why)
        return failure(subject, f"no implementation can run it with the fault; {why}",
                       file=case.file)
    if trial.outcome == Outcome.RECORDED and narrowed:
        return Line(subject, True, skip=f"on {trial.impl}: {trial.detail}")
    if trial.outcome == Outcome.CAUGHT:
        return Line(f"{subject} on {trial.impl} ({trial.detail})", True, caught=fault)
    impl = trial.impl if trial.outcome == Outcome.NO_BASELINE else f"{trial.impl},fault={fault}"
    variant = ["--variant", trial.variant] if trial.variant else []
    return failure(subject, f"on {trial.impl}, {trial.detail}", file=case.file,
                   rerun=shlex.join(["plugfest", "run", "--impl", impl, *variant, case.file]))


def case_lines(case: Case, search: Search, narrowed: bool) -> Iterator[Line]:
    if case.verbs_only:
        yield Line(case.id, True, skip="exempt: only verbs can run it, which has no seeded faults")
        return
    if case.judges and not case.catches:
        yield failure(f"{case.id} names a fault", "it judges, so it needs `catches: [FAULT]`; "
                      "see plugfest list --faults", file=case.file)
    for fault in case.catches:
        if fault in search.fault_apis:
            yield pair_line(case, fault, search.best((case, fault)), narrowed)
        else:
            yield failure(f"{case.id} catches {fault}",
                          "there is no such fault; see plugfest list --faults", file=case.file)


def unnamed_lines(cases: Sequence[Case], search: Search) -> Iterator[Line]:
    named = {fault for case in cases for fault in case.catches}
    for fault in search.fault_apis:
        if fault not in named and not fault.startswith(ISOLATION):
            yield failure(f"a case names {fault}", "add it to the `catches` of a case")


def escape(text: str) -> str:
    return printable(text).replace("\\", "\\\\").replace("#", "\\#")


def print_tap(lines: Sequence[Line]) -> None:
    print("TAP version 13")
    print(f"1..{len(lines)}")
    for number, line in enumerate(lines, 1):
        skip = f" # SKIP {escape(line.skip)}" if line.skip else ""
        print(f"{'ok' if line.ok else 'not ok'} {number} - {escape(line.subject)}{skip}")
        if line.diagnostics:
            print("  ---")
            for key, text in line.diagnostics.items():
                print(f"  {key}: {json.dumps(printable(text)[:2000], ensure_ascii=False)}")
            print("  ...")


def summary(lines: Sequence[Line], cases: Sequence[Case]) -> str:
    caught = [line.caught for line in lines if line.caught]
    return (f"{count(len(cases), 'case')}: {len(caught)} caught, "
            f"of {count(len(set(caught)), 'distinct fault')}; "
            f"{sum(not line.ok for line in lines)} failed; "
            f"{sum(bool(line.skip) for line in lines)} skipped")
