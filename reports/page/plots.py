"""The figures of `plugfest bench`: for each measurement, its variants on one logarithmic axis."""

import math
from itertools import groupby
from typing import Iterator, Optional
from xml.etree.ElementTree import Element

from ..markup import Child, table, tag
from ..results import Run
from ..shape import Json
from .cells import section

WIDTH, HEIGHT, MARGIN = 380, 16, 24


def duration(nanoseconds: float) -> str:
    for unit, size in ("s", 1e9), ("ms", 1e6), ("µs", 1e3):
        if nanoseconds >= size:
            return f"{nanoseconds / size:.3g} {unit}"
    return f"{nanoseconds:.0f} ns"


def decades(nanoseconds: float) -> float:
    return math.log10(max(nanoseconds, 1))


class Axis:
    def __init__(self, figures: list[Json]) -> None:
        self.low = math.floor(min((decades(each["q1"]) for each in figures), default=0))
        self.high = math.floor(max((decades(each["p99"]) for each in figures), default=0)) + 1

    def place(self, nanoseconds: float) -> str:
        share = (decades(nanoseconds) - self.low) / max(self.high - self.low, 1)
        return f"{MARGIN + share * (WIDTH - 2 * MARGIN):.1f}"

    def ticks(self) -> list[float]:
        return [10.0 ** power for power in range(self.low, self.high + 1)]

    def labels(self) -> Element:
        return drawing(*(tag("text", duration(tick), x=self.place(tick), y="12")
                         for tick in self.ticks()))

    def mark(self, figures: Json) -> Element:
        def span(kind: str, start: str, end: str) -> Element:
            return tag(f"line.{kind}", x1=self.place(figures[start]), x2=self.place(figures[end]),
                       y1="8", y2="8")

        grid = (tag("line.grid", x1=self.place(tick), x2=self.place(tick), y1="0", y2=str(HEIGHT))
                for tick in self.ticks())
        return drawing(*grid, span("tail", "q3", "p99"), span("middle", "q1", "q3"),
                       tag("circle", cx=self.place(figures["median"]), cy="8", r="3.5"))


def drawing(*shapes: Element) -> Element:
    return tag("svg.plot", *shapes, width=str(WIDTH), height=str(HEIGHT), aria_hidden="true")


def rate(figures: Json) -> str:
    if figures["name"] != "stream" or figures["mean"] <= 0:
        return ""
    per_second = 1e9 * figures["operations"] / figures["mean"]
    return f"{per_second:,.0f}/s, {per_second * figures['bytes'] / 1e6:,.1f} MB/s"


def rows(entries: list[Json], axis: Axis) -> Iterator[list[Child]]:
    first = entries[0]
    bases = {figures["name"]: figures["median"] for figures in first.get("figures") or []}
    for entry in entries:
        changed = [part for part in entry["variant"].split(",")
                   if part not in first["variant"].split(",")]
        label = ",".join(changed) or "(as above)"
        if not entry.get("figures"):
            yield [label, tag("td.hint", f"not measured: {entry.get('message')}", colspan="6")]
        for figures in entry.get("figures") or []:
            base = bases.get(figures["name"])
            yield [f"{label}, {figures['name']}" if len(entry["figures"]) > 1 else label,
                   duration(figures["median"]),
                   f"{figures['median'] / base:.2f}×" if changed and base else "",
                   duration(figures["p99"]), f"{figures['samples']:,}", axis.mark(figures),
                   rate(figures)]


def measurement(run: Run, entries: list[Json]) -> Element:
    first = entries[0]
    figures = [each for entry in entries for each in entry.get("figures") or []]
    axis = Axis(figures)
    pair = " with ".join(dict.fromkeys((first["impl"], first["peer"])))
    notes = [first["variant"]]
    if figures:
        notes.append(f"each sample includes the timer's {duration(figures[0]['timer'])}")
    if run.implementations.get(first["impl"], {}).get("emulated"):
        notes.append("emulated: these figures say nothing of hardware")
    heads: list[Child] = ["Change", "Median", "Effect", "p99", "Samples", axis.labels(), ""]
    return tag("div", tag("h3", f"{first.get('title') or first['case']} on {pair}"),
               tag("p.hint", "; ".join(filter(None, notes))),
               table("figures", heads, rows(entries, axis)))


def plots(run: Run) -> Optional[Element]:
    if not run.measurements:
        return None
    groups = groupby(run.measurements, lambda entry: (entry["impl"], entry["peer"], entry["case"]))
    return section("Measurements", "The dot is the median, the bar the middle half, and the line "
                   "runs to p99. No figure decides a verdict.",
                   *(measurement(run, list(entries)) for _, entries in groups))
