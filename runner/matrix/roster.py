"""The roster: who takes part, where, and what is run (docs/plugfest.md)."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Callable

from reports import yaml
from reports.yaml import Node

FORMAT = 1
PROFILE_FORMAT = 1
KEYS = ("title", "participants", "machines", "cases", "waivers", "timeout", "repeat", "jobs")
# The keys that become options of `plugfest run`.
NUMBERS: list[tuple[str, str, Callable[[Node], float]]] = [
    ("timeout", "--timeout", Node.seconds), ("repeat", "--repeat", Node.number),
    ("jobs", "-j", Node.number)]
# A participant's other keys are those of a profile.
OWN_KEYS = ("machine", "private")
# Names become file names, and `+` joins those of a pair.
NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9._-]{0,63}")


@dataclass(frozen=True)
class Participant:
    name: str
    machine: str  # empty for the host that its agent reports
    private: bool
    settings: dict[str, Node]

    def profile(self) -> str:
        """One setting to a line, in order, so that a complaint can be traced to the roster."""
        lines = [f"{json.dumps(key)}: {json.dumps(node.value, ensure_ascii=False)}"
                 for key, node in self.settings.items()]
        return "\n".join([*lines, f"name: '{self.name}'", f"format: {PROFILE_FORMAT}", ""])

    def retrace(self, complaint: str, profile: Path) -> str:
        nodes = list(self.settings.values())
        return re.sub(rf"{re.escape(str(profile))}:(\d+)(:\d+)?",
                      lambda found: nodes[min(int(found[1]), len(nodes)) - 1].place(), complaint)


@dataclass(frozen=True)
class Roster:
    title: str
    participants: dict[str, Participant]
    capacity: dict[str, int]  # by machine, the pairs that it may serve at once
    cases: list[str]
    options: list[str]  # for `plugfest run`


def path_in(node: Node) -> str:
    """Paths start from the folder of the file that names them."""
    return str(node.file.absolute().parent / node.text())


def with_whole_paths(key: str, node: Node) -> Node:
    if key == "waivers":
        return node.holding([path_in(item) for item in node.items()])
    if key in ("lib", "provider") and "/" in node.text():
        return node.holding(path_in(node))
    return node


def settings_of(node: Node) -> dict[str, Node]:
    """If `impl` names a profile, its settings come first, and the roster's replace them."""
    settings = {key: value for key, value in node.keywords().items() if key not in OWN_KEYS}
    if node["impl"].text().endswith((".yaml", ".yml")) and ":" not in node["impl"].text():
        profile = yaml.read(Path(path_in(settings.pop("impl"))), PROFILE_FORMAT)
        settings = {**profile.keywords(), **settings}
    elif "name" in settings:
        settings["name"].refuse("a participant's name is its key in the roster")
    return {key: with_whole_paths(key, value) for key, value in settings.items()
            if key not in ("format", "name")}


def read_participant(name: str, node: Node) -> Participant:
    if not NAME.fullmatch(name):
        node.refuse("a name has up to 64 letters, digits, '.', '_' and '-'")
    return Participant(name, node["machine"].text(""), node["private"].flag(), settings_of(node))


def read_capacity(node: Node, participants: dict[str, Participant]) -> dict[str, int]:
    for name, machine in node.entries().items():
        machine.keywords(["pairs"])
        if not any(name == participant.machine for participant in participants.values()):
            machine.refuse(f"no participant has 'machine: {name}'")
    return {name: machine["pairs"].number() for name, machine in node.entries().items()}


def case_path(node: Node) -> str:
    """What is not beside the roster is left for the runner to find among its own cases."""
    return path_in(node) if Path(path_in(node)).exists() else node.text()


def load(path: Path) -> Roster:
    root = yaml.read(path, FORMAT, KEYS)
    participants = {name: read_participant(name, node)
                    for name, node in root["participants"].entries().items()}
    if not participants:
        root["participants"].refuse("a roster needs at least one")
    options = [word for item in root["waivers"].items() for word in ("--waivers", path_in(item))]
    for key, option, read in NUMBERS:
        if root[key].value is not None:
            options += [option, str(read(root[key]))]
    return Roster(root["title"].text("Plugfest"), participants,
                  read_capacity(root["machines"], participants),
                  [case_path(item) for item in root["cases"].items()], options)
