"""The tallies behind the report's tables, the same for every output format."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Iterable, NamedTuple, Optional

from . import completeness
from .results import BROKEN, VERDICTS, Result, Run
from .shape import Json
from .text import count

Tally = Counter[str]

MARKS = {"fail": "✗", "mismatch": "≠", "error": "!", "warn": "△", "xfail": "⊘", "xpass": "↑",
         "info": "○", "pass": "✓", "skip": "»"}
MEANINGS = {
    "fail": "a must was broken", "mismatch": "both conform, yet misunderstand each other",
    "error": "the set-up broke; nobody is blamed", "warn": "a should was broken",
    "xfail": "a waived failure", "xpass": "waived, but passed", "info": "recorded, not judged",
    "pass": "all rules held", "skip": "not run"}
# What a cell is headed by: `info` and `xpass` say less about a pair than its passes do.
HEADLINES = ("fail", "mismatch", "error", "xfail", "warn", "pass", "xpass", "info", "skip")
PASSED = ("pass", "xpass")
PAIRS_FAULT = "a fault of the pair, counted against neither side"
BASES = {"stated": "the cited text says it", "inferred": "it follows from the cited text",
         "practice": "no open text settles it, but two independent sources agree"}


def headline(tally: Tally) -> str:
    return next((verdict for verdict in HEADLINES if tally[verdict]), "skip")


def in_order(tally: Tally) -> list[tuple[str, int]]:
    return [(verdict, tally[verdict]) for verdict in VERDICTS if tally[verdict]]


def in_words(tally: Tally) -> str:
    return ", ".join(f"{number:,} {verdict}" for verdict, number in in_order(tally))


@dataclass
class Group:
    """Results with one cause: a broken rule, or a reason to skip."""

    example: Result
    verdicts: Tally = field(default_factory=Counter)
    owners: Counter[Optional[str]] = field(default_factory=Counter)
    cases: set[str] = field(default_factory=set)

    def gravity(self) -> tuple[int, int]:
        return HEADLINES.index(headline(self.verdicts)), -sum(self.verdicts.values())


class Flaky(NamedTuple):
    example: Result  # the gravest of the repeats
    verdicts: Tally


class StaleWaiver(NamedTuple):
    place: str
    why: str
    reason: str


def grouped(members: Iterable[tuple[str, Result]]) -> dict[str, Group]:
    groups: dict[str, Group] = {}
    for cause, result in members:
        group = groups.get(cause) or groups.setdefault(cause, Group(result))
        group.verdicts[result.verdict] += 1
        group.owners[result.owner] += 1
        group.cases.add(result.case)
    return dict(sorted(groups.items(), key=lambda item: (item[1].gravity(), item[0])))


def find_flaky(results: list[Result]) -> list[Flaky]:
    """The tests whose repeats disagree."""
    repeated: dict[object, list[Result]] = {r.test: [] for r in results if r.repeat > 1}
    for result in results if repeated else ():
        repeated.get(result.test, []).append(result)
    found = (Flaky(min(repeats, key=lambda result: VERDICTS.index(result.verdict)),
                   Counter(result.verdict for result in repeats)) for repeats in repeated.values())
    return [flaky for flaky in found if len(flaky.verdicts) > 1]


def find_stale_waivers(run: Run) -> list[StaleWaiver]:
    def key(waiver: Json) -> tuple[str, str]:
        return f"{waiver['file']}:{waiver['line']}", waiver.get("reason") or ""

    tallies: dict[tuple[str, str], Tally] = defaultdict(Counter)
    for result in run.results:
        if result.waiver:
            tallies[key(result.waiver)][result.verdict] += 1
    stale = {waiver: f"passed in {tally['xpass']:,} of {count(sum(tally.values()), 'result')}"
             for waiver, tally in tallies.items() if tally["xpass"]}
    # One file can serve several versions, which is worth a mention only if something failed.
    failed = any(result.verdict in ("fail", "mismatch") for result in run.results)
    for waiver in run.waivers:
        if waiver.get("state") == "expired":
            stale[key(waiver)] = "has expired"
        elif waiver.get("state") == "other-version" and failed and key(waiver) not in tallies:
            stale[key(waiver)] = "is for other versions of the library"
    return [StaleWaiver(place, why, reason) for (place, reason), why in stale.items()]


def can_be_judged(rule: Json) -> bool:
    return rule.get("strength") in ("must", "should") and "disputed" not in rule


def rule_coverage(run: Run) -> dict[str, dict[str, str]]:
    """By implementation and rule: `fail` if it broke it, `pass` if judged, else `skip`."""
    api = {name: entry.get("api") for name, entry in run.implementations.items()}

    def applies(rule: str, name: str) -> bool:
        return run.rules.get(rule, {}).get("api", "any") in ("any", api[name])

    coverage: dict[str, dict[str, str]] = {name: {} for name in run.implementations}
    for name, case in {(result.impl, result.case) for result in run.results}:
        coverage[name].update((rule, "skip") for rule in run.cases.get(case, {}).get("rules", ())
                              if applies(rule, name) and can_be_judged(run.rules.get(rule, {})))
    # A rule that was broken did not hold for the side that is not blamed: it was just not judged.
    for impl, peer, rules, violated in {(r.impl, r.peer, r.rules, r.violated) for r in run.results}:
        for rule in (rule for rule in rules if rule not in violated):
            coverage[impl if applies(rule, impl) else peer][rule] = "pass"
    for owner, rules in {(r.owner, r.violated) for r in run.results if r.violated}:
        if owner is not None:
            coverage[owner].update((rule, "fail") for rule in rules)
    return coverage


class Summary:
    def __init__(self, run: Run) -> None:
        self.names = list(run.implementations)
        self.total: Tally = Counter()
        self.pairs: dict[tuple[str, str], Tally] = defaultdict(Counter)
        self.by_area: dict[tuple[str, str], Tally] = defaultdict(Counter)
        counts = Counter((r.impl, r.peer, r.owner, r.area, r.verdict) for r in run.results)
        for (impl, peer, owner, area, verdict), number in counts.items():
            self.total[verdict] += number
            self.pairs[impl, peer][verdict] += number
            if owner is not None:
                self.by_area[owner, area][verdict] += number
        self.areas = sorted({area for _, area in self.by_area})
        self.mixed = any(impl != peer for impl, peer in self.pairs)

        broken = [result for result in run.results if result.verdict in BROKEN]
        self.failures = grouped((rule, result) for result in broken for rule in result.violated)
        self.troubles = grouped(
            (result.reason, result) for result in run.results
            if result.verdict == "error" or (result.verdict in BROKEN and not result.violated))
        self.skips = grouped((r.reason, r) for r in run.results if r.verdict == "skip")
        self.flaky = find_flaky(run.results)
        self.stale_waivers = find_stale_waivers(run)
        self.coverage = rule_coverage(run)


def blame_of(result: Result) -> str:
    """A remark to follow the result of a mixed pair; empty if there is no blame to speak of."""
    if result.impl == result.peer or not result.blame:
        return ""
    return f" (blamed on {result.owner})" if result.owner else f" ({PAIRS_FAULT})"


def basis_of(run: Run, rule: str) -> str:
    return str(run.rules.get(rule, {}).get("basis", "stated"))


def standing_of(run: Run, rule: str) -> str:
    """Such as "must, inferred"."""
    return ", ".join(filter(None, (run.rules.get(rule, {}).get("strength"), basis_of(run, rule))))


def source_of(run: Run, rule: str) -> str:
    entry = run.rules.get(rule, {})
    first = ", ".join(entry[key] for key in ("source", "heading") if entry.get(key))
    return "; ".join(filter(None, (first, entry.get("second_source"))))


def in_utc(time: str) -> str:
    """A time with no zone is taken as UTC, and what is no ISO 8601 time is shown as it is."""
    try:
        moment = datetime.fromisoformat(time.replace("Z", "+00:00"))
        return f"{moment - (moment.utcoffset() or timedelta()):%Y-%m-%d %H:%M} UTC"
    except (ValueError, OverflowError):
        return time


def byline(run: Run) -> str:
    parts = [f"plugfest {', '.join(sorted(run.versions))}"]
    if run.started:
        parts.append(in_utc(run.started))
    if any(completeness.gaps(run)):
        parts.append("incomplete")
    return " · ".join(parts)
