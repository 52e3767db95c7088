"""Tries each case against its faults, on one implementation after another until it catches them."""

import re
import sys
from concurrent.futures import ThreadPoolExecutor
from typing import Optional, Sequence

from . import program
from .catch import Outcome, Trial, judge, without_baseline
from .program import Case, Run

# Seconds. It outlasts the faults that only delay a completion.
SHORT_TIMEOUT = 2
# Much of a run with a fault is spent waiting for what never comes, so more run than there are jobs.
RUNS_PER_JOB = 3

Pair = tuple[Case, str]


def show_progress(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r\x1b[K{text}", end="", file=sys.stderr, flush=True)


class Search:
    def __init__(self, cases: Sequence[Case], fault_apis: dict[str, set[str]], jobs: int) -> None:
        self.fault_apis = fault_apis
        self.jobs = jobs
        self.trials: dict[Pair, list[Trial]] = {
            (case, fault): [] for case in cases for fault in case.catches}
        self.problems: dict[str, str] = {}  # why an implementation could not be used

    def best(self, pair: Pair) -> Optional[Trial]:
        trials = self.trials[pair]
        return max(trials, key=lambda trial: trial.outcome) if trials else None

    def uncaught(self, api: Optional[str] = None) -> list[Pair]:
        """The pairs that are still to be tried; with `api`, those whose fault it has."""
        return [(case, fault) for (case, fault), trials in self.trials.items()
                if not case.verbs_only and fault in self.fault_apis
                and (api is None or api in self.fault_apis[fault])
                and not any(trial.outcome == Outcome.CAUGHT for trial in trials)]

    def try_on(self, impl: str) -> None:
        # `ref` and the path of a profile do not show their API.
        named = re.match(r"(\w+):", impl)
        api = named[1] if named else None
        cases = list(dict.fromkeys(case for case, _ in self.uncaught(api)))
        if not cases:
            return
        show_progress(f"{impl}: {len(cases)} cases without a fault")
        baseline = program.run(impl, cases, self.jobs)
        show_progress("")
        if baseline.problem:
            self.problems[impl] = baseline.problem
            return

        by_fault: dict[str, list[Case]] = {}
        for case, fault in self.uncaught(baseline.api):
            if any(result["verdict"] == "pass" for result in baseline.of(case)):
                by_fault.setdefault(fault, []).append(case)
            else:
                self.trials[case, fault].append(without_baseline(impl, baseline.of(case)))

        pool = ThreadPoolExecutor(self.jobs * RUNS_PER_JOB)
        try:
            futures = [pool.submit(self.seed, impl, fault, selection, baseline)
                       for fault, selection in by_fault.items()]
            for number, future in enumerate(futures, 1):
                show_progress(f"{impl}: fault {number} of {len(futures)}")
                future.result()
        finally:
            show_progress("")
            pool.shutdown(cancel_futures=True)

    def seed(self, impl: str, fault: str, cases: list[Case], baseline: Run) -> None:
        trials: dict[Case, Trial] = {}
        for timeout in (SHORT_TIMEOUT, None):
            faulty = program.run(f"{impl},fault={fault}", cases, self.jobs, timeout)
            for case in cases:
                trials[case] = (
                    Trial(Outcome.SPOILED, impl, f"with the fault, no case runs: {faulty.problem}")
                    if faulty.problem else judge(impl, baseline.of(case), faulty.of(case)))
            cases = [case for case in cases if trials[case].outcome != Outcome.CAUGHT]
            if not cases:
                break
        for case, trial in trials.items():
            self.trials[case, fault].append(trial)
