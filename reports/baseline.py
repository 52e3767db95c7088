"""Waivers that accept exactly the failures of a run."""

import glob
import json
import re
from collections import defaultdict
from typing import Iterator, NamedTuple, Optional

from .merge import PLACEMENT
from .results import Result, Run
from .shape import Json
from .summary import find_flaky
from .text import printable

FORMAT = 1
WAIVED = ("fail", "mismatch", "xfail")


class Terms(NamedTuple):
    """What the user says of every new waiver."""

    reason: Optional[str]
    link: Optional[str]
    expires: Optional[str]
    any_version: bool


class Finding(NamedTuple):
    """What the results of one waiver have in common."""

    impl: str
    peer: str
    case: str
    rules: tuple[str, ...]
    intermittent: bool


def designation(name: str, entry: Json) -> str:
    """An IMPL that fits the implementation wherever it runs, or the name that it was given."""
    options = entry.get("options", {})
    if "spec" not in entry or ("name" in options and ":" not in name):
        return name
    return ",".join([entry["spec"].partition(",")[0], *(
        f"{key}={value}" for key, value in options.items()
        if key not in (*PLACEMENT, "wrap", "exec", "needs"))])


def version_range(entry: Json) -> Json:
    found = re.match(r"(\d+)\.(\d+)", entry.get("library", {}).get("version") or "")
    return {"since": found[0], "before": f"{found[1]}.{int(found[2]) + 1}"} if found else {}


def broken_rules(result: Result) -> set[str]:
    """A mismatch violates nothing, so its rule is known only from the finding."""
    findings = json.loads(result.details or "{}").get("findings") or ()
    return {*result.violated, *(str(finding["rule"]) for finding in findings
                                if finding.get("verdict") == "mismatch" and finding.get("rule"))}


def can_be_waived(result: Result) -> bool:
    """Not a pair that cannot talk at all, since none of its cases has run."""
    admitted = result.verdict == "warn" and result.waiver is not None
    return (result.verdict in WAIVED or admitted) and result.case != "data-path"


def findings_of(run: Run) -> dict[Finding, list[Result]]:
    flaky = {example.test for example, _ in find_flaky(run.results)}
    repeats: dict[object, list[Result]] = defaultdict(list)
    for result in run.results:
        if can_be_waived(result):
            repeats[result.test].append(result)
    found: dict[Finding, list[Result]] = defaultdict(list)
    for test, results in repeats.items():
        first = results[0]
        sides = (first.peer, first.impl) if first.blame == "peer" else (first.impl, first.peer)
        rules = tuple(sorted({rule for result in results for rule in broken_rules(result)}))
        found[Finding(*sides, first.case, rules, test in flaky)].append(first)
    return found


def waiver_for(run: Run, finding: Finding, results: list[Result], terms: Terms) -> Json:
    entry = run.implementations[finding.impl]
    earlier = results[0].waiver or {}
    waiver = {
        "impl": designation(finding.impl, entry),
        "peer": finding.peer != finding.impl and (
            designation(finding.peer, run.implementations[finding.peer])),
        "cases": [glob.escape(finding.case)],
        "variants": [glob.escape(result.variant) for result in results if result.variant],
        "rules": list(finding.rules),
        **({} if terms.any_version else version_range(entry)),
        "expires": terms.expires,
        "intermittent": finding.intermittent and "yes",
        "admitted": earlier.get("admitted"),
        "reason": earlier.get("reason") or terms.reason or f"Baseline: {results[0].message}",
        "link": earlier.get("link") or terms.link}
    return {key: value for key, value in waiver.items() if value or key == "rules"}


def quoted(text: str) -> str:
    return json.dumps(printable(text), ensure_ascii=False)


def as_yaml(waivers: list[Json]) -> Iterator[str]:
    yield f"format: {FORMAT}"
    yield "waivers:" if waivers else "waivers: []"
    for waiver in waivers:
        for position, (key, value) in enumerate(waiver.items()):
            start = f"  {' ' if position else '-'} {key}:"
            if isinstance(value, str):
                yield f"{start} {quoted(value)}"
            elif len(value) == 1 or key == "rules":
                yield f"{start} [{', '.join(map(quoted, value))}]"
            else:
                yield start
                yield from (f"      - {quoted(item)}" for item in value)
