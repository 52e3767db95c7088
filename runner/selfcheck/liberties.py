"""Runs the cases under each liberty, which none of them may take for a fault."""

from dataclasses import dataclass, field
from functools import partial
from typing import Sequence

from . import program
from .catch import BAD_VERDICTS
from .program import Case, Liberty, Result
from .search import api_in_name
from .workers import side_by_side


@dataclass(frozen=True)
class Tolerance:
    """How the cases took one liberty of one implementation."""

    impl: str
    liberty: Liberty
    ran: int = 0  # variants that were not skipped
    accusations: list[tuple[Case, Result]] = field(default_factory=list)
    problem: str = ""  # why no case ran


def try_liberty(impl: str, liberty: Liberty, cases: Sequence[Case], jobs: int) -> Tolerance:
    run = program.run(f"{impl},liberty={liberty.name}", cases, jobs)
    if run.problem:
        return Tolerance(impl, liberty, problem=run.problem)
    bad = [(case, result) for case in cases for result in run.of(case)
           if result["verdict"] in BAD_VERDICTS]
    if bad:
        plain = program.run(impl, list(dict.fromkeys(case for case, _ in bad)), jobs)
        anyway = {(result["case"], result["variant"]) for result in plain.results
                  if result["verdict"] in BAD_VERDICTS}
        bad = [(case, result) for case, result in bad if (case.id, result["variant"]) not in anyway]
    return Tolerance(impl, liberty, sum(result["verdict"] != "skip" for result in run.results), bad)


def try_liberties(impl: str, cases: Sequence[Case], sample: int, jobs: int) -> list[Tolerance]:
    """With a `sample` above 1, each liberty starts its stride through the cases at another."""
    api = api_in_name(impl) or program.run(impl, cases[:1], jobs).api
    liberties = [liberty for liberty in program.liberties() if liberty.api == api]
    stride = min(sample, len(cases))
    return side_by_side(f"{impl}: liberty", [
        partial(try_liberty, impl, liberty, cases[number % stride::stride], jobs)
        for number, liberty in enumerate(liberties)], jobs)
