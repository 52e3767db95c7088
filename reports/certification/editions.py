"""An edition is a level as one release ran it: its cases, its rules and its certificate's style.

Each bundle holds its edition, and levels/editions.json has the digests of the released ones. So a
later release can check a bundle without keeping the old cases, and still takes no bundle's word.
Run as a program, this adds today's editions to that file.
"""

import json
from dataclasses import dataclass
from typing import NamedTuple, Optional

from .. import cli, files, program, shape
from ..markup import asset
from ..shape import Json
from . import bundle, levels
from .levels import Level

FORMAT = 1
RECORD = levels.FOLDER / "editions.json"


class Case(NamedTuple):
    digest: str
    variants: list[str]
    demanded: list[str]  # the variants that need no capability beyond the level's


@dataclass(frozen=True)
class Edition:
    level: Level
    digest: str  # of the cases and all rules, as a result file's `suite` has it
    cases: dict[str, Case]
    style: str

    def as_file(self) -> bytes:
        content = {"format": FORMAT, "level": self.level.name, "digest": self.digest,
                   "cases": {name: case._asdict() for name, case in self.cases.items()},
                   "style": self.style}
        return json.dumps(content, indent=1).encode() + b"\n"


def installed(level: Level) -> Edition:
    listing = program.list_cases(level.case_files())
    granted = {level.api, *level.needs}
    cases = {case["id"]: Case(case["digest"], case["variants"], [
        variant for variant, needs in case["variant_needs"].items() if granted.issuperset(needs)])
        for case in listing["cases"]}
    return Edition(level, listing["digest"], cases, asset("base.css") + asset("certificate.css"))


def recorded() -> list[Json]:
    record = shape.parse(RECORD.read_bytes(), str(RECORD), "a record of editions", FORMAT)
    return list(record["editions"])


def released(level: Level, data: bytes) -> Optional[Edition]:
    """The edition that `data` holds, if it is one that was released for this level."""
    if not any((entry["level"], entry["sha256"]) == (level.name, bundle.digest(data))
               for entry in recorded()):
        return None
    content = json.loads(data)
    cases = {name: Case(**case) for name, case in content["cases"].items()}
    return Edition(level, content["digest"], cases, content["style"])


def record_installed() -> int:
    entries = recorded()
    for level in map(levels.load, levels.names()):
        data = installed(level).as_file()
        if not released(level, data):
            entries.append({"level": level.name, "sha256": bundle.digest(data)})
    files.replace(RECORD, [json.dumps({"format": FORMAT, "editions": entries}, indent=2), "\n"])
    return cli.EXIT_OK


if __name__ == "__main__":
    cli.run(record_installed)
