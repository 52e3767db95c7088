"""A journal (docs/results.md) as a run, so that what a killed run had finished can be reported."""

import re
from typing import Iterator, NamedTuple

from . import results, shape
from .cli import InputError
from .shape import Json, Shape

FORMAT = 1
KIND = "a journal of `plugfest run --journal`"
HEADER = re.compile(r'\{"format": ?\d+, ?("version": ?"[^"]*", ?)?"journal":')
HEADER_SHAPE = Shape({"version?": str})
LINE_SHAPE = Shape({"specs": [str], "builds?": [str]})
NOTE = ("{} is a journal. It does not say whether its run ended, waivers are not applied, and it "
        "lacks the texts of cases and rules.")


class Side(NamedTuple):
    """A run that was resumed can have tested several of these under one name."""

    name: str
    spec: str
    build: str
    release: str


def is_journal(text: str) -> bool:
    return bool(HEADER.match(text))


def read_lines(text: str, place: str) -> Iterator[tuple[results.Result, list[Side]]]:
    """What follows the last line's end was torn by a kill."""
    release = ""
    for number, line in enumerate(text.split("\n")[:-1], 1):
        where = f"{place}:{number}"
        if is_journal(line):
            header = shape.parse_text(line, where, KIND, FORMAT)
            HEADER_SHAPE.check(header, where)
            release = header.get("version") or "0.1.0"
            continue
        try:
            entry: Json = shape.DECODER.decode(line)
        except (ValueError, RecursionError):
            raise InputError(f"{where}: this line of the journal is no JSON") from None
        LINE_SHAPE.check(entry, where)
        result = results.read_result(entry, line)
        if isinstance(result, str):
            raise InputError(f"{where}{result}")
        if len(entry["specs"]) != 2 or len(builds := entry.get("builds") or ["", ""]) != 2:
            raise InputError(f"{where}: expected the specs and builds of two sides")
        sides = zip((result.impl, result.peer), entry["specs"], builds)
        yield result, [Side(name, spec, build, release) for name, spec, build in sides]


def parse_text(text: str, place: str) -> results.Run:
    """The latest build keeps a side's name. Of two results of one test, the later stands."""
    lines = list(read_lines(text, place))
    names: dict[Side, str] = {}
    for side in (side for _, sides in reversed(lines) for side in sides):
        if side not in names:
            later = sum(other.name == side.name for other in names)
            names[side] = f"{side.name} (earlier {later})" if later else side.name
    renamed = (result._replace(impl=names[impl], peer=names[peer])
               for result, (impl, peer) in lines)
    return results.Run(
        results=list({(result.test, result.repeat): result for result in renamed}.values()),
        implementations={name: {"spec": side.spec, "api": side.spec.partition(":")[0]}
                         for side, name in names.items()},
        versions={side.release for side in names}, notes=[NOTE.format(place)])
