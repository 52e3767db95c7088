"""What changed between two runs."""

from typing import NamedTuple, Optional

from .results import Result, Run
from .summary import HEADLINES, PASSED

FAILED = ("fail", "mismatch")
# The verdicts that show the implementation to do what the rules demand.
WORKED = (*PASSED, "warn")

NEW_FAILURES = "New failures"
NEW_WARNINGS = "Passes that became warnings"
SKIPPED = "Passes that became skips"
UNJUDGED = "Passes that are no longer judged"
VANISHED = "Passes that vanished"
FIXES = "Fixes"
OTHERS = "Other changes"
REGRESSIONS = (NEW_FAILURES, NEW_WARNINGS, SKIPPED, UNJUDGED, VANISHED)
KINDS = (*REGRESSIONS, FIXES, OTHERS)

Test = tuple[str, str, str, str]


class Change(NamedTuple):
    old: Optional[Result]
    new: Optional[Result]


def gravest(run: Run) -> dict[Test, Result]:
    """Of each test's repeats, the gravest, with all the rules that any of them broke."""
    tests: dict[Test, Result] = {}
    for result in run.results:
        known = tests.setdefault(result.test, result)
        if known is not result:
            graver = min(known, result, key=lambda repeat: HEADLINES.index(repeat.verdict))
            tests[result.test] = graver._replace(
                violated=tuple(sorted({*known.violated, *result.violated})))
    return tests


def kind_of(old: Optional[Result], new: Optional[Result]) -> Optional[str]:
    before = old.verdict if old else None
    after = new.verdict if new else None
    if after in FAILED:
        if not old or not new or before not in FAILED or set(new.violated) - set(old.violated):
            return NEW_FAILURES
    if before == after:
        return None
    if before in WORKED and after in (None, "skip", "info", "error"):
        return {None: VANISHED, "skip": SKIPPED}.get(after, UNJUDGED)
    if before in PASSED and after == "warn":
        return NEW_WARNINGS
    if before in (*FAILED, "xfail", "warn") and after in PASSED:
        return FIXES
    return OTHERS


def only_pair(tests: dict[Test, Result]) -> Optional[tuple[str, str]]:
    pairs = {test[:2] for test in tests}
    return pairs.pop() if len(pairs) == 1 else None


def compare(old: Run, new: Run, common: bool) -> dict[str, list[Change]]:
    """The changes by kind, gravest first. With `common`, only of tests that both runs have."""
    before, after = gravest(old), gravest(new)
    pair = only_pair(after)
    if pair and only_pair(before):
        # One pair each: two builds are being compared, whatever they are called.
        before = {pair + test[2:]: result for test, result in before.items()}
    tests = before.keys() & after.keys() if common else before.keys() | after.keys()
    changes: dict[str, list[Change]] = {kind: [] for kind in KINDS}
    for test in sorted(tests):
        change = Change(before.get(test), after.get(test))
        kind = kind_of(*change)
        if kind:
            changes[kind].append(change)
    return changes
