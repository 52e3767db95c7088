"""The printable page of a bundle.

`verify` renders it again, so the same edition and results must give the same bytes in every
release. Other markup needs a new format of the edition, and the old markup kept for the old one.
"""

import re
from collections import Counter, defaultdict
from html import escape
from xml.etree.ElementTree import Element

from .. import provenance
from ..markup import Rows, definitions, fill, html, table, tag
from ..page.cells import verdicts
from ..results import Run
from ..summary import BASES, Tally, in_words, source_of, standing_of
from ..text import count
from .decision import Subject
from .editions import Edition
from .levels import Level

NOT_CERTIFIED = "Not certified"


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


def rules_judged(run: Run) -> list[Element]:
    judged = sorted({rule for result in run.results for rule in (*result.rules, *result.violated)})
    rows: Rows = [[tag("span.id", rule), run.rules.get(rule, {}).get("text"),
                   standing_of(run, rule), source_of(run, rule)] for rule in judged]
    key = " ".join(f"{basis.capitalize()}: {meaning}." for basis, meaning in BASES.items())
    return [tag("h2.cases", "Rules judged"), tag("p.hint", key),
            table("list", ["Rule", "What it says", "Basis", "Source"], rows)]


def extent(level: Level) -> str:
    declared = len(level.where_declared)
    return (f"{level.name}: {count(len(level.mandatory), 'mandatory case')}, "
            + (f"{declared} more where their capabilities are declared, " if declared else "")
            + f"and {len(level.conditional)} that hold where they can run")


def claims_nothing(page: bytes) -> bool:
    """The reasons are not compared, since their wording may change between releases."""
    return re.findall(rb"<h1>(.*?)</h1>", page) == [NOT_CERTIFIED.encode()]


def render(edition: Edition, subject: Subject, run: Run, objections: list[str]) -> bytes:
    level = edition.level
    total = Counter(result.verdict for result in run.results)
    facts = definitions([
        ("Level", extent(level)),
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
        heading=NOT_CERTIFIED if objections else "Certificate of conformance",
        outcome="fail" if objections else "pass",
        meets="does not meet" if objections else "passed every mandatory case of",
        impl=escape(subject.impl), level=escape(level.title), facts=html(facts),
        objections=html(tag("h2", "Why not"), reasons) if objections else "", sides=html(*sides),
        cases=html(table("list", ["Case", "What it shows", "Variants"], case_rows(level, run)),
                   *(rules_judged(run) if edition.format > 1 else ())))
