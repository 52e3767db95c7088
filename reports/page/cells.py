"""The small pieces that the page's tables are made of."""

from typing import Optional
from urllib.parse import quote
from xml.etree.ElementTree import Element

from ..markup import Child, tag
from ..results import Result
from ..summary import MARKS, Tally, headline, in_order, in_words


def address(view: str, **query: str) -> str:
    """A link within the page. templates/results.js says what the filters mean."""
    return f"#{view}?" + "&".join(f"{key}={quote(value, safe='/:,', errors='replace')}"
                                  for key, value in query.items())


def result_link(result: Result) -> Element:
    return tag("a", result.label, href=address(
        "result", case=result.case, variant=result.variant, impl=result.impl, peer=result.peer,
        repeat=str(result.repeat)))


def marked(verdict: str, text: str) -> Element:
    return tag(f"span.verdict.{verdict}", f"{MARKS[verdict]} {text}")


def verdicts(tally: Tally) -> Element:
    return tag("span.verdicts", *(marked(verdict, f"{number:,} {verdict}")
                                  for verdict, number in in_order(tally)))


def bar(tally: Tally) -> Element:
    return tag("span.bar", *(tag(f"span.{verdict}", style=f"flex-grow:{number}")
                             for verdict, number in in_order(tally)), aria_hidden="true")


def tally_cell(tally: Optional[Tally], what: str, **query: str) -> Element:
    """The gravest verdict's count, and under it how many passed and were skipped."""
    if not tally:
        return tag("td.empty", "·", title=f"{what}: not run")
    head = headline(tally)
    rest = [marked(verdict, f"{tally[verdict]:,}") for verdict in ("pass", "skip")
            if verdict != head and tally[verdict]]
    words = f"{what}: {in_words(tally)}"
    return tag(f"td.tally.{head}", tag(
        "a", tag("b", f"{MARKS[head]} {tally[head]:,}"), tag("small", *rest),
        href=address("results", **query), title=words, aria_label=words))


def name_heads(names: list[str]) -> list[Element]:
    """Column heads, on end where they would not fit across."""
    upright = sum(max(len(name), 10) for name in names) > 130 and len(names) > 7
    return [tag("th.upright" if upright else "th", tag("span", name), scope="col")
            for name in names]


def section(title: str, hint: str, *children: Child) -> Element:
    return tag("section", tag("h2", title), tag("p.hint", hint), *children,
               id=title.lower().replace(" ", "-"))
