"""The output folder. Every file appears whole or not at all, so a kill at any moment is safe."""

import fcntl
import json
import tempfile
import time
from pathlib import Path
from typing import Mapping, NamedTuple, Optional

from reports import results, shape
from reports.cli import InputError, say
from reports.files import replace
from reports.shape import Json

FORMAT = 1
STATE = "matrix.json"
STATE_SHAPE = shape.Shape({"implementations": {str: results.IMPLEMENTATION_SHAPE}})


class Pair(NamedTuple):
    impl: str
    peer: str

    def __str__(self) -> str:
        return self.impl if self.impl == self.peer else f"{self.impl} with {self.peer}"

    @property
    def stem(self) -> str:
        return f"{self.impl}+{self.peer}"


def is_final(result: Json) -> bool:
    """An error is the set-up's, so it is tried again; and so is blame that no experiment backs."""
    if result["impl"] != result["peer"] and result.get("blame"):
        return "blame_basis" in result and "error" not in result.get("alone", {}).values()
    return bool(result["verdict"] != "error")


class Store:
    """Holds the folder's lock for as long as the process lives."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        for name in "pairs", "preflight", "profiles":
            (folder / name).mkdir(parents=True, exist_ok=True)
        self.lock = (folder / ".lock").open("w")
        try:
            fcntl.flock(self.lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise InputError(f"{folder}: another matrix is running there") from None
        self.state: Json = {"format": FORMAT, "implementations": {}}
        if (folder / STATE).exists():
            place = str(folder / STATE)
            self.state = shape.parse((folder / STATE).read_bytes(), place, "a matrix", FORMAT)
            STATE_SHAPE.check(self.state, place)

    @property
    def implementations(self) -> dict[str, Json]:
        """What each participant was when its pairs were run."""
        entries: dict[str, Json] = self.state["implementations"]
        return entries

    def save(self) -> None:
        replace(self.folder / STATE, [json.dumps(self.state, indent=1)])

    def has_results(self) -> bool:
        return any((self.folder / "pairs").iterdir())

    def profile(self, name: str) -> Path:
        return self.folder / "profiles" / f"{name}.yaml"

    def preflight_file(self, stem: str, ending: str) -> Path:
        return self.folder / "preflight" / f"{stem}.{ending}"

    def file(self, pair: Pair, ending: str) -> Path:
        return self.folder / "pairs" / f"{pair.stem}.{ending}"

    def document(self, pair: Pair) -> Optional[Json]:
        path = self.file(pair, "json")
        return results.read_document(path) if path.exists() else None

    def pairs(self) -> list[Pair]:
        """Those that have results."""
        stems = sorted(file.stem for file in (self.folder / "pairs").glob("*+*.json"))
        return [Pair(*stem.split("+", 1)) for stem in stems]

    def is_done(self, pair: Pair) -> bool:
        document = self.document(pair)
        return bool(document and document["complete"] and all(map(is_final, document["results"])))

    def publish(self, pair: Pair, document: Json, private: Mapping[str, bool]) -> Json:
        """The mark is in each pair's file, so that --public holds for any choice of them.

        One who is not in `private`, having left the roster, keeps the mark that it has.
        """
        entries = {name: entry for name, entry in document["implementations"].items()
                   if name in private}
        if any(entry.get("private") != private[name] for name, entry in entries.items()):
            for name, entry in entries.items():
                entry["private"] = private[name]
            replace(self.file(pair, "json"), [json.dumps(document)])
        return document

    def withdraw(self, name: str) -> None:
        self.set_aside(name)
        self.implementations.pop(name, None)
        self.save()

    def set_aside(self, name: str) -> None:
        self.move_to_earlier(name, [file for file in (self.folder / "pairs").iterdir()
                                    if name in file.stem.split("+")])

    def set_all_aside(self) -> None:
        self.move_to_earlier("matrix", [*self.folder.glob("result.json"),
                                        *(self.folder / "pairs").iterdir()])

    def move_to_earlier(self, name: str, files: list[Path]) -> None:
        if not files:
            return
        (self.folder / "earlier").mkdir(exist_ok=True)
        folder = tempfile.mkdtemp(prefix=time.strftime(f"{name}-%Y%m%d-%H%M-"),
                                  dir=self.folder / "earlier")
        # Journals go first: a kill in between must not leave one to be resumed.
        for file in sorted(files, key=lambda file: file.suffix != ".journal"):
            file.rename(Path(folder, file.name))
        say(f"{name}: its earlier results are now in {folder}")
