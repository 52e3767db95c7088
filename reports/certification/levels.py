"""The certification levels: levels/NAME-VERSION.yaml in the share folder."""

from dataclasses import dataclass
from pathlib import Path

from .. import program, yaml
from ..cli import InputError

FORMAT = 1
KEYS = ("title", "api", "needs", "cases", "where-declared", "conditional")
FOLDER = program.SHARE / "levels"


@dataclass(frozen=True)
class Level:
    name: str  # with its version, as dat-core-1
    file: Path
    title: str
    api: str
    needs: list[str]
    mandatory: list[str]
    where_declared: list[str]  # mandatory for one that declares the capabilities that they need
    conditional: list[str]  # these may be skipped as a whole

    @property
    def cases(self) -> list[str]:
        return sorted(self.mandatory + self.where_declared + self.conditional)

    def case_files(self) -> list[Path]:
        return [program.SHARE / "cases" / f"{case}.yaml" for case in self.cases]


def names() -> list[str]:
    """Each level's versions are in ascending order."""
    return sorted((file.stem for file in FOLDER.glob("*.yaml")),
                  key=lambda name: (name.rpartition("-")[0], len(name), name))


def load(wanted: str) -> Level:
    """Without a version, `wanted` means the latest."""
    fitting = [name for name in names() if wanted in (name, name.rpartition("-")[0])]
    if not fitting:
        raise InputError(f"unknown level '{wanted}'; there are {', '.join(names())}")
    file = FOLDER / f"{fitting[-1]}.yaml"
    root = yaml.read(file, FORMAT, KEYS)
    if not root["cases"].texts():
        root["cases"].refuse("a level needs at least one case")
    return Level(fitting[-1], file, root["title"].text(), root["api"].text(),
                 root["needs"].texts(), root["cases"].texts(), root["where-declared"].texts(),
                 root["conditional"].texts())
