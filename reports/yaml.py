"""YAML files, as the C program has read them, with the line of each value."""

import difflib
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Collection, NoReturn, Optional

from . import program
from .cli import InputError

FLAGS = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}
WHOLE_NUMBER = re.compile(r"[1-9][0-9]{0,17}(\.0+)?|0x0*[1-9a-f][0-9a-f]{0,14}", re.IGNORECASE)
FRACTION = re.compile(r"[0-9]{0,9}\.[0-9]+")


@dataclass(frozen=True)
class Node:
    """A place in a YAML file. Each accessor refuses a value of another kind, naming the line."""

    file: Path
    lines: dict[str, int]
    pointer: str
    value: Any

    def place(self) -> str:
        pointer = self.pointer
        while pointer and pointer not in self.lines:
            pointer = pointer.rpartition("/")[0]
        return f"{self.file}:{self.lines.get(pointer, 1)}"

    def refuse(self, why: str) -> NoReturn:
        name = self.pointer.rpartition("/")[2]
        subject = f"{name}: " if name and not name.isdecimal() else ""
        raise InputError(f"{self.place()}: {subject}{why}")

    def holding(self, value: Any) -> "Node":
        return Node(self.file, self.lines, self.pointer, value)

    def below(self, key: object, value: Any) -> "Node":
        step = str(key).replace("~", "~0").replace("/", "~1")
        return Node(self.file, self.lines, f"{self.pointer}/{step}", value)

    def __getitem__(self, key: str) -> "Node":
        """The value of an absent key is None, for which the accessors give their default."""
        return self.keywords().get(key) or self.below(key, None)

    def entries(self) -> dict[str, "Node"]:
        """A map whose keys are the user's own names."""
        if self.value and not isinstance(self.value, dict):
            self.refuse("expected a map")
        return {key: self.below(key, value) for key, value in (self.value or {}).items()}

    def keywords(self, known: Optional[Collection[str]] = None) -> dict[str, "Node"]:
        """A map whose keys are ours, in any letter case. The NAME in env.NAME keeps its own."""
        found: dict[str, Node] = {}
        for written, node in self.entries().items():
            word, dot, name = written.partition(".")
            key = word.lower() + dot + name
            if known is not None and key not in known:
                nearest = difflib.get_close_matches(key, known, 1)
                node.refuse(f"unknown key; did you mean '{nearest[0]}'?" if nearest else
                            f"unknown key; expected one of {', '.join(known)}")
            if key in found:
                node.refuse(f"duplicate key; it is also at {found[key].place()}")
            found[key] = node
        return found

    def items(self) -> list["Node"]:
        """A single value stands for a list of one."""
        if isinstance(self.value, list):
            return [self.below(index, item) for index, item in enumerate(self.value)]
        return [self] if self.value else []

    def text(self, default: Optional[str] = None) -> str:
        if self.value is None and default is not None:
            return default
        if not isinstance(self.value, str) or not self.value:
            self.refuse("expected a text" if self.value else "is missing")
        return self.value

    def texts(self) -> list[str]:
        return [item.text() for item in self.items()]

    def number(self, default: Optional[int] = None) -> int:
        if self.value is None and default is not None:
            return default
        if not WHOLE_NUMBER.fullmatch(self.text()):
            self.refuse(f"expected a whole number above 0, not '{self.value}'")
        return int(self.value.partition(".")[0], 0)

    def seconds(self) -> float:
        if WHOLE_NUMBER.fullmatch(self.text()):
            return self.number()
        if not FRACTION.fullmatch(self.value) or not float(self.value):
            self.refuse(f"expected seconds above 0, such as 5 or 0.5, not '{self.value}'")
        return float(self.value)

    def flag(self, default: bool = False) -> bool:
        if self.value is None:
            return default
        if str(self.value).lower() not in FLAGS:
            self.refuse(f"expected yes or no, not '{self.value}'")
        return FLAGS[self.value.lower()]


def read(path: Path, version: int, keys: Optional[Collection[str]] = None) -> Node:
    """A file whose `format` is `version`, and whose other keys are among `keys`, if given."""
    answer = program.ask("yaml", "--", path)
    root = Node(path, answer["lines"], "", answer["value"])
    if root["format"].number() != version:
        root["format"].refuse(f"this plugfest reads format {version}; use a later release")
    root.keywords(keys and ("format", *keys))
    return root
