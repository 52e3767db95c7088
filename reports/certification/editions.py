"""An edition is a level as one release ran it: its cases, its rules and its certificate's style.

Each bundle holds its edition, and levels/editions.json has the digests of the released ones. So a
later release can check a bundle without keeping the old cases, and still takes no bundle's word.
"""

import json
from dataclasses import dataclass, field
from typing import Iterator, NamedTuple, Optional

from .. import program, shape
from ..markup import asset
from ..shape import Json
from . import bundle, levels
from .levels import Level

# Format 1 has no `needs` and no `proofs`, and its certificate lists no rules.
FORMAT = 2
RECORD = levels.FOLDER / "editions.json"
RECORD_FORMAT = 1
DEAD_KEY_CLAIMS = ("dead-key-refused", "dead-key-harmless")


class Case(NamedTuple):
    digest: str
    variants: list[str]
    demanded: list[str]  # the variants that need no capability beyond the level's
    needs: dict[str, list[str]] = {}  # by variant, if the case is mandatory where declared


class Proof(NamedTuple):
    """A claim that is shown once one of `cases` has judged one of `rules`."""

    claim: str
    cases: list[str]
    rules: list[str]


@dataclass(frozen=True)
class Edition:
    level: Level
    digest: str  # of the cases and all rules, as a result file's `suite` has it
    cases: dict[str, Case]
    style: str
    proofs: list[Proof] = field(default_factory=list)
    format: int = FORMAT

    def as_file(self) -> bytes:
        content = {"format": self.format, "level": self.level.name, "digest": self.digest,
                   "cases": {name: case._asdict() for name, case in self.cases.items()},
                   "proofs": [proof._asdict() for proof in self.proofs], "style": self.style}
        return json.dumps(content, indent=1).encode() + b"\n"


def case_in(level: Level, case: Json) -> Case:
    granted = {level.api, *level.needs}
    needs = case["variant_needs"]
    return Case(case["digest"], case["variants"],
                [variant for variant in needs if granted.issuperset(needs[variant])],
                needs if case["id"] in level.where_declared else {})


def dead_key_proofs(level: Level, cases: list[Json]) -> Iterator[Proof]:
    rules = program.ask("list", "--coverage", "--json", "--", level.case_files()[0])["rules"]
    for claim in DEAD_KEY_CLAIMS:
        citing = [case["id"] for case in cases if claim in case["claims"]]
        if citing:
            yield Proof(claim, citing, [rule["id"] for rule in rules if claim in rule["claims"]])


def installed(level: Level) -> Edition:
    listing = program.list_cases(level.case_files())
    return Edition(
        level, listing["digest"], {case["id"]: case_in(level, case) for case in listing["cases"]},
        asset("base.css") + asset("certificate.css"),
        list(dead_key_proofs(level, listing["cases"])))


def read_record() -> Json:
    return shape.parse(RECORD.read_bytes(), str(RECORD), "a record of editions", RECORD_FORMAT)


def released(level: Level, data: bytes) -> Optional[Edition]:
    """The edition that `data` holds, if it is one that was released for this level."""
    wanted = level.name, bundle.digest(data)
    if not any((entry["level"], entry["sha256"]) == wanted for entry in read_record()["editions"]):
        return None
    content = json.loads(data)
    return Edition(
        level, content["digest"], {name: Case(**case) for name, case in content["cases"].items()},
        content["style"], [Proof(**proof) for proof in content.get("proofs", ())],
        content["format"])
