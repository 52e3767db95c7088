"""Tries each case against its faults, on one implementation after another until it catches them."""

import re
from functools import partial
from typing import Optional, Sequence

from . import program
from .catch import Outcome, Trial, judge, without_baseline
from .program import Case, Check, Run
from .workers import show_progress, side_by_side

# Seconds. It outlasts the faults that only delay a completion.
SHORT_TIMEOUT = 1

Pair = tuple[Case, str]


def api_in_name(impl: str) -> Optional[str]:
    """`ref` and the path of a profile do not show their API."""
    named = re.match(r"(\w+):", impl)
    return named[1] if named else None


class Search:
    def __init__(self, cases: Sequence[Case], fault_apis: dict[str, set[str]], jobs: int) -> None:
        self.fault_apis = fault_apis
        self.jobs = jobs
        self.trials: dict[Pair, list[Trial]] = {
            (case, fault): [] for case in cases for fault in case.catches}
        self.problems: dict[str, str] = {}  # why an implementation could not be used
        self.has_verbs = False  # whether a verbs device was tried

    def in_reach(self, case: Case) -> list[Check]:
        """Its checks, less those that need a verbs device if there was none."""
        return [check for check in case.checks
                if self.has_verbs or not (case.verbs_only or check.apis == {"verbs"})]

    def best(self, pair: Pair) -> Optional[Trial]:
        trials = self.trials[pair]
        return max(trials, key=lambda trial: trial.outcome) if trials else None

    def is_caught(self, pair: Pair) -> bool:
        return any(trial.outcome == Outcome.CAUGHT for trial in self.trials[pair])

    def unbroken(self, case: Case) -> list[Check]:
        """The checks in reach that none of the case's faults has broken so far."""
        broken = {each for fault in case.catches for trial in self.trials[case, fault]
                  for each in trial.broken}
        return [check for check in self.in_reach(case)
                if not any((check.line, rule) in broken for rule in check.rules)]

    def open_pairs(self, api: Optional[str] = None, for_checks: bool = False) -> list[Pair]:
        """Those that are still to be caught, or `for_checks` could still break another check."""
        def has_open_check(case: Case) -> bool:
            return any(api is None or check.apis & {api, "any"} for check in self.unbroken(case))

        return [(case, fault) for case, fault in self.trials
                if fault in self.fault_apis and (api in (None, "verbs") or not case.verbs_only)
                and (api is None or api in self.fault_apis[fault])
                and (not self.is_caught((case, fault)) or (for_checks and has_open_check(case)))]

    def judges_open_check(self, case: Case, baseline: Run) -> bool:
        judged = {rule for result in baseline.of(case) for rule in result["rules"]}
        return any(check.rules & judged for check in self.unbroken(case))

    def try_on(self, impl: str, for_checks: bool, first_only: bool = False) -> None:
        cases = list(dict.fromkeys(
            case for case, _ in self.open_pairs(api_in_name(impl), for_checks)))
        if not cases:
            return
        show_progress(f"{impl}: {len(cases)} cases without a fault")
        baseline = program.run(impl, cases, self.jobs, first_only=first_only)
        show_progress("")
        if baseline.problem:
            self.problems[impl] = baseline.problem
            return

        self.has_verbs |= baseline.api == "verbs"
        by_fault: dict[str, list[Case]] = {}
        for case, fault in self.open_pairs(baseline.api, for_checks):
            if not any(result["verdict"] == "pass" for result in baseline.of(case)):
                self.trials[case, fault].append(without_baseline(impl, baseline.of(case)))
            elif not self.is_caught((case, fault)) or self.judges_open_check(case, baseline):
                by_fault.setdefault(fault, []).append(case)
        side_by_side(f"{impl}: fault",
                     [partial(self.seed, impl, fault, selection, baseline, first_only)
                      for fault, selection in by_fault.items()], self.jobs)

    def seed(self, impl: str, fault: str, cases: list[Case], baseline: Run,
             first_only: bool) -> None:
        trials: dict[Case, Trial] = {}
        for timeout in (SHORT_TIMEOUT,) if first_only else (SHORT_TIMEOUT, None):
            faulty = program.run(f"{impl},fault={fault}", cases, self.jobs, timeout, first_only)
            for case in cases:
                trials[case] = (
                    Trial(Outcome.SPOILED, impl, f"with the fault, no case runs: {faulty.problem}")
                    if faulty.problem else judge(impl, baseline.of(case), faulty.of(case)))
            cases = [case for case in cases if trials[case].outcome != Outcome.CAUGHT
                     and not self.is_caught((case, fault))]
            if not cases:
                break
        for case, trial in trials.items():
            self.trials[case, fault].append(trial)
