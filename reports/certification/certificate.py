"""The printable page of a bundle.

`verify` renders it again, so the same edition and results must give the same bytes in every
release. Other markup needs a new format of the edition, and the old markup kept for the old one.
"""

from collections import Counter, defaultdict
from html import escape

from .. import provenance
from ..markup import Rows, definitions, fill, html, table, tag
from ..page.cells import verdicts
from ..results import Run
from ..summary import Tally, in_words
from ..text import count
from .decision import Subject
from .editions import Edition
from .levels import Level


def case_rows(level: Level, run: Run) -> Rows:
    tallies: dict[str, Tally] = defaultdict(Counter)
    for result in run.results:
        tallies[result.case][result.verdict] += 1
    return [[tag("span.id", case), run.cases.get(case, {}).get("title"), verdicts(tallies[case])]
            for case in level.cases]


def hosts(subject: Subject, run: Run) -> list[tuple[str, str]]:
    """Results from before `boot` was recorded have no such row."""
    boots = [run.implementations.get(name, {}).get("boot") for name in subject]
    if not all(boots):
        return []
    if boots[0] != boots[1]:
        return [("Hosts", "two: each side had its own")]
    return [("Hosts", "one: both sides shared it, so the data may have gone through shared memory "
                      "or a loopback, and not through a card or a cable")]


def render(edition: Edition, subject: Subject, run: Run, objections: list[str]) -> bytes:
    level = edition.level
    total = Counter(result.verdict for result in run.results)
    facts = definitions([
        ("Level", f"{level.name}: {count(len(level.mandatory), 'mandatory case')}, and "
                  f"{len(level.conditional)} that hold where they can run"),
        ("Peer", "itself" if subject.impl == subject.peer else f"{subject.peer}, in both roles"),
        *hosts(subject, run),
        ("Results", in_words(total)), ("Finished", run.finished),
        ("Suite", f"plugfest {', '.join(run.versions)}\nSHA-256 {run.digest}")])
    sides = [part for name in dict.fromkeys(subject) for part in (
        tag("h2", "What was tested" if name == subject.impl else "The peer"),
        definitions(provenance.describe(run.implementations.get(name, {}))))]
    reasons = tag("ul", *(tag("li", objection) for objection in objections))
    return fill(
        "certificate.html", style=edition.style,
        heading="Not certified" if objections else "Certificate of conformance",
        outcome="fail" if objections else "pass",
        meets="does not meet" if objections else "passed every mandatory case of",
        impl=escape(subject.impl), level=escape(level.title), facts=html(facts),
        objections=html(tag("h2", "Why not"), reasons) if objections else "", sides=html(*sides),
        cases=html(table("list", ["Case", "What it shows", "Variants"], case_rows(level, run))))
