"""What counts as catching a fault."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Sequence

from .program import Result

# Any case notices these, so they show nothing about this one.
NO_CATCH = {"PF-CRASH", "PF-HANG"}


class Outcome(IntEnum):
    """Of several trials of one case and fault, the highest is the one to report."""

    NOT_RUN = 0
    NO_BASELINE = 1  # the case does not pass without the fault
    UNNOTICED = 2
    RECORDED = 3  # the case noticed, but no rule of that API settles it
    SPOILED = 4  # the fault broke a control, crashed the party or caused an error
    CAUGHT = 5


@dataclass(frozen=True)
class Trial:
    outcome: Outcome
    impl: str
    detail: str
    variant: str = ""


def recorded(result: Result) -> set[tuple[str, str]]:
    """What was observed under rules that judge nothing."""
    return {(found["rule"], found["observed"]) for found in result.get("findings", [])
            if found["verdict"] == "info" and found["rule"]}


def compare(impl: str, before: Result, after: Result) -> Trial:
    """Judges one variant that passed without the fault."""
    findings = [found for found in after.get("findings", []) if found["verdict"] != "info"]
    spoiled = any(found["control"] or found["rule"] in NO_CATCH or found["verdict"] == "error"
                  for found in findings)
    broken = [rule for rule in after["violated"] if rule in before["rules"]]
    if spoiled or after["verdict"] == "error":
        return Trial(Outcome.SPOILED, impl, "a control broke, or a party crashed or hung: "
                     + after["message"], after["variant"])
    if broken:
        return Trial(Outcome.CAUGHT, impl, ", ".join(broken), after["variant"])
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
        if result["verdict"] in ("fail", "warn", "mismatch", "error"):
            return Trial(Outcome.NO_BASELINE, impl, f"without a fault it is a {result['verdict']}: "
                         + result["message"], result["variant"])
    if any(result["verdict"] == "info" for result in baseline):
        return Trial(Outcome.NOT_RUN, impl, "the case judges no rule")
    return Trial(Outcome.NOT_RUN, impl, baseline[0]["message"] if baseline else "it did not run")


def judge(impl: str, baseline: Sequence[Result], faulty: Sequence[Result]) -> Trial:
    """The best that any variant of one case did."""
    passed = {result["variant"]: result for result in baseline if result["verdict"] == "pass"}
    trials = [compare(impl, passed[result["variant"]], result)
              for result in faulty if result["variant"] in passed]
    return max(trials, key=lambda trial: trial.outcome,
               default=without_baseline(impl, baseline))
