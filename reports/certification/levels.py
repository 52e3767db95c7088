"""The certification levels: levels/NAME-VERSION.yaml in the share folder."""

from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

from .. import program
from ..cli import InputError
from ..shape import Json

FORMAT = 1
FOLDER = program.SHARE / "levels"


@dataclass(frozen=True)
class Level:
    name: str  # with its version, as dat-core-1
    file: Path
    title: str
    api: str
    needs: list[str]
    optional: list[str]
    cases: list[str]

    def may_skip(self, variant: str) -> bool:
        return any(fnmatchcase(setting, pattern)
                   for setting in variant.split(",") for pattern in self.optional)

    def case_files(self) -> list[Path]:
        return [program.SHARE / "cases" / f"{case}.yaml" for case in self.cases]

    def listing(self) -> Json:
        """What `plugfest list --json` says of its cases, as they are installed here."""
        return program.list_cases(self.case_files())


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
    root = program.read_yaml(file, FORMAT, ("title", "api", "needs", "optional", "cases"))
    if not root["cases"].texts():
        root["cases"].refuse("a level needs at least one case")
    return Level(fitting[-1], file, root["title"].text(), root["api"].text(),
                 root["needs"].texts(), root["optional"].texts(), root["cases"].texts())
