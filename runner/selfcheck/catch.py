"""What counts as catching a fault."""

from dataclasses import dataclass, replace
from enum import IntEnum
from itertools import takewhile
from typing import Sequence

from .program import Result

# Any case notices these, so they show nothing about this one.
NO_CATCH = {"PF-CRASH", "PF-HANG"}
BAD_VERDICTS = ("fail", "warn", "mismatch", "error")


class Outcome(IntEnum):
    """Of several trials of one case and fault, the highest is the one to report."""

    NOT_RUN = 0
    NO_BASELINE = 1  # the case does not pass without the fault
    UNNOTICED = 2
    RECORDED = 3  # the case noticed, but no rule of that API settles it
    SPOILED = 4  # the fault broke a control first, crashed the party or caused an error
    CAUGHT = 5


@dataclass(frozen=True)
class Trial:
    outcome: Outcome
    impl: str
    detail: str
    variant: str = ""
    broken: frozenset[tuple[int, str]] = frozenset()  # by a catch: lines, with their rules


def recorded(result: Result) -> set[tuple[str, str]]:
    """What was observed under rules that judge nothing."""
    return {(found["rule"], found["observed"]) for found in result.get("findings", [])
            if found["verdict"] == "info" and found["rule"]}


def compare(impl: str, before: Result, after: Result) -> Trial:
    """Judges one variant that passed without the fault."""
    findings = [found for found in after.get("findings", []) if found["verdict"] != "info"]
    if after["verdict"] == "error" or any(
            found["rule"] in NO_CATCH or found["verdict"] == "error" for found in findings):
        return Trial(Outcome.SPOILED, impl, "a party crashed, hung or met an error: "
                     + after["message"], after["variant"])
    sound = list(takewhile(lambda found: not found["control"], findings))
    broken = frozenset((found["line"], found["rule"]) for found in sound
                       if found["rule"] in before["rules"])
    if broken:
        return Trial(Outcome.CAUGHT, impl, ", ".join(sorted({rule for _, rule in broken})),
                     after["variant"], broken)
    if len(sound) < len(findings):
        return Trial(Outcome.SPOILED, impl, "a control broke first: " + after["message"],
                     after["variant"])
    if after["violated"]:
        return Trial(Outcome.SPOILED, impl, "it broke only rules that the case does not judge: "
                     + ", ".join(after["violated"]), after["variant"])
    if recorded(after) != recorded(before):
        return Trial(Outcome.RECORDED, impl, "the case records the fault, but no rule judges it",
                     after["variant"])
    return Trial(Outcome.UNNOTICED, impl, "the case passes with the fault too")


def without_baseline(impl: str, baseline: Sequence[Result]) -> Trial:
    """Says why a case of which no variant passed cannot be tried."""
    for result in baseline:
        if result["verdict"] in BAD_VERDICTS:
            return Trial(Outcome.NO_BASELINE, impl, f"without a fault it is a {result['verdict']}: "
                         + result["message"], result["variant"])
    if any(result["verdict"] == "info" for result in baseline):
        return Trial(Outcome.NOT_RUN, impl, "the case judges no rule")
    return Trial(Outcome.NOT_RUN, impl, baseline[0]["message"] if baseline else "it did not run")


def judge(impl: str, baseline: Sequence[Result], faulty: Sequence[Result]) -> Trial:
    """The best that any variant of one case did, with the checks that any of them broke."""
    passed = {result["variant"]: result for result in baseline if result["verdict"] == "pass"}
    trials = [compare(impl, passed[result["variant"]], result)
              for result in faulty if result["variant"] in passed]
    best = max(trials, key=lambda trial: trial.outcome, default=without_baseline(impl, baseline))
    return replace(best, broken=frozenset(each for trial in trials for each in trial.broken))
