"""The views that need no script: the overview, the rules and the implementations."""

from collections import Counter
from typing import Optional
from xml.etree.ElementTree import Element

from .. import completeness, provenance
from ..markup import Child, Rows, definitions, table, tag
from ..results import VERDICTS, Run
from ..summary import BASES, MARKS, MEANINGS, Group, Summary, in_order, source_of, standing_of
from ..text import count
from .cells import address, bar, marked, name_heads, result_link, section, tally_cell, verdicts
from .plots import plots

# Longer lists are cut; the results view has everything.
ROWS_SHOWN = 100
OWNERS_SHOWN = 6
API_NAMES = {"dat": "DAT", "ofi": "libfabric", "any": "every API"}
COVERAGE_WORDS = {"pass": "held", "fail": "broken", "skip": "skipped"}


def totals(summary: Summary) -> Element:
    return tag("div.totals", *(
        tag(f"a.{verdict}", tag("b", f"{MARKS[verdict]} {number:,} {verdict}"),
            tag("small", MEANINGS[verdict]), href=address("results", verdict=verdict))
        for verdict, number in in_order(summary.total)))


def pair_matrix(summary: Summary) -> Element:
    impls = [name for name in summary.names if any(name == impl for impl, _ in summary.pairs)]
    peers = [name for name in summary.names if any(name == peer for _, peer in summary.pairs)]
    rows: Rows = [[impl, *(tally_cell(summary.pairs.get((impl, peer)), f"{impl} with {peer}",
                                      impl=impl, peer=peer) for peer in peers)] for impl in impls]
    return section(
        "Who works with whom",
        "A row is the side under test, a column its peer. A cell has the gravest verdict, then "
        "passes and skips; a dot is a pair that was not run.",
        table("matrix", ["", *name_heads(peers)], rows))


def self_pairs(summary: Summary) -> Element:
    """The pair matrix when only its diagonal was run."""
    shown = [verdict for verdict in VERDICTS if summary.total[verdict]]

    def row(name: str) -> list[Child]:
        tally = summary.pairs[name, name]
        return [tag("a", name, href=address("results", impl=name, peer=name)), bar(tally), *(
            tag(f"td.number.{verdict}", tag("a", f"{tally[verdict]:,}", href=address(
                "results", impl=name, peer=name, verdict=verdict)))
            if tally[verdict] else tag("td.number.empty", "·") for verdict in shown)]

    heads = [tag("th.number", marked(verdict, verdict), scope="col") for verdict in shown]
    return section("Who works with whom", "Each implementation was paired with itself.",
                   table("list.pairs", ["", "", *heads],
                         (row(name) for name in summary.names if (name, name) in summary.pairs)))


def conformance(summary: Summary) -> Element:
    def cell(name: str, area: str) -> Element:
        return tally_cell(summary.by_area.get((name, area)), f"{name}, {area}", of=name, area=area)

    # The shorter list goes across, where room is scarce.
    rows: Rows
    if len(summary.areas) < len(summary.names):
        heads = summary.areas
        rows = [[name, *(cell(name, area) for area in heads)] for name in summary.names]
    else:
        heads = summary.names
        rows = [[area, *(cell(name, area) for name in heads)] for area in summary.areas]
    hint = "A cell has the gravest verdict, then passes and skips."
    if summary.mixed:
        hint += " A failure counts for the side that is blamed; a fault of the pair, for neither."
    return section("Conformance by area", hint, table("matrix", ["", *name_heads(heads)], rows))


def owners(group: Group, **query: str) -> Element:
    links: list[Child] = [
        tag("a", "the pair " if name is None else f"{name} ", tag("small", f"{number:,}"),
            href=address("results", **({"blamed": "neither"} if name is None else {"of": name}),
                         **query))
        for name, number in group.owners.most_common(OWNERS_SHOWN)]
    if len(group.owners) > OWNERS_SHOWN:
        links.append(tag("span.hint", f"and {len(group.owners) - OWNERS_SHOWN} more"))
    return tag("span.owners", *links)


def rule_text(run: Run, rule: str) -> Element:
    entry = run.rules.get(rule, {})
    cited = " · ".join(filter(None, (standing_of(run, rule), source_of(run, rule))))
    return tag("td.prose", entry.get("text"), tag("small.source", cited))


def failures(run: Run, summary: Summary) -> Element:
    if not summary.failures:
        return section("Failures by rule", "No rule was broken.")
    rows = ([tag("a.id", rule, href=address("results", broken=rule)), rule_text(run, rule),
             verdicts(group.verdicts), owners(group, broken=rule)]
            for rule, group in summary.failures.items())
    hint = f"{count(len(summary.failures), 'rule')} broken."
    if any(None in group.owners for group in summary.failures.values()):
        hint += " Where the pair is blamed, nothing told its sides apart; that counts for neither."
    return section("Failures by rule", hint,
                   table("list", ["Rule", "What it says", "Results", "Blamed"], rows))


def cut(length: int) -> str:
    return f" The first {ROWS_SHOWN} of {length:,} are shown." if length > ROWS_SHOWN else ""


def by_reason(title: str, hint: str, groups: dict[str, Group]) -> Optional[Element]:
    rows = ([tag("th.prose", tag("a", reason or "(no reason)",
                                 href=address("results", reason=reason)), scope="row"),
             verdicts(group.verdicts), tag("td.number", f"{len(group.cases):,}"),
             owners(group, reason=reason)]
            for reason, group in list(groups.items())[:ROWS_SHOWN])
    heads: list[Child] = ["Reason", "Results", tag("th.number", "Cases"), "Under test"]
    return section(title, hint + cut(len(groups)), table("list", heads, rows)) if groups else None


def flaky(summary: Summary) -> Optional[Element]:
    rows: Rows = [[result_link(example), example.pair, verdicts(tally)]
                  for example, tally in summary.flaky[:ROWS_SHOWN]]
    return section("Flaky cases", "Their repeats disagree." + cut(len(summary.flaky)),
                   table("list", ["Case", "Pair", "Repeats"], rows)) if summary.flaky else None


def stale_waivers(summary: Summary) -> Optional[Element]:
    if not summary.stale_waivers:
        return None
    return section("Stale waivers", "Narrow, renew or remove these.",
                   table("list", ["Waiver", "Why it is stale", "Its reason"],
                         summary.stale_waivers))


def coverage(summary: Summary) -> Element:
    def row(name: str) -> list[Child]:
        tally = Counter(summary.coverage[name].values())
        numbers = (tally["pass"] + tally["fail"], tally["fail"], tally["skip"])
        return [name, bar(tally), *(tag("td.number", f"{number:,}") for number in numbers)]

    heads = [tag("th.number", head, scope="col") for head in ("Judged", "Broken", "Skipped")]
    return section(
        "Rule coverage",
        "Of the musts and shoulds that the selected cases cite for an implementation's API. "
        "A skipped rule says nothing about it, good or bad.",
        table("list.pairs", ["", "", *heads], map(row, summary.names)))


def overview(run: Run, summary: Summary) -> list[Optional[Element]]:
    notes = [tag("p.note", note) for note in completeness.notes(run)]
    if not run.results:
        return [*notes, plots(run) if run.measurements else tag("p.note", "There are no results.")]
    return [
        *notes, totals(summary), pair_matrix(summary) if summary.mixed else self_pairs(summary),
        conformance(summary), failures(run, summary),
        by_reason("Mismatches and errors", "These cite no broken rule.", summary.troubles),
        by_reason("Skips by reason", "A skip is not a pass: nothing was tested.", summary.skips),
        flaky(summary), stale_waivers(summary), coverage(summary), plots(run)]


def rules_of(api: str, cited: list[str], run: Run, summary: Summary) -> Element:
    def state(name: str, rule: str) -> Element:
        found = summary.coverage[name].get(rule)
        if found is None:
            return tag("td.empty", "·")
        link = address("results", of=name, broken=rule) if found == "fail" else (
            address("results", side=name, rule=rule))
        return tag(f"td.state.{found}", tag("a", MARKS[found], href=link,
                                            title=f"{name}, {rule}: {COVERAGE_WORDS[found]}"))

    names = [name for name in summary.names if not summary.coverage[name].keys().isdisjoint(cited)]
    rows = ([tag("a.id", rule, href=address("results", rule=rule)), rule_text(run, rule),
             *(state(name, rule) for name in names)] for rule in cited)
    heads = [tag("th.upright", tag("span", name), scope="col") for name in names]
    key = ", ".join(f"{MARKS[verdict]} {word}" for verdict, word in COVERAGE_WORDS.items())
    key += "".join(f". {basis.capitalize()}: {meaning}" for basis, meaning in BASES.items()) + "."
    return section(f"Rules of {API_NAMES.get(api, api)}", key,
                   table("list.states", ["Rule", "What it says", *heads], rows))


def rules(run: Run, summary: Summary) -> list[Element]:
    by_api: dict[str, list[str]] = {}
    for rule in sorted({rule for states in summary.coverage.values() for rule in states}):
        by_api.setdefault(run.rules.get(rule, {}).get("api", "any"), []).append(rule)
    return [rules_of(api, cited, run, summary) for api, cited in by_api.items()]


def implementations(run: Run) -> list[Element]:
    return [tag("section", tag("h2", tag("a", name, href=address("results", side=name))),
                definitions(provenance.describe(entry)))
            for name, entry in run.implementations.items()]
