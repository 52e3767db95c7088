"""A result file as a bundle has it: with every setting, but no launcher and no credential."""

import re
from pathlib import PurePath
from typing import Any

from ..shape import Json
from .censor import ASSIGNMENT, URL_PASSWORD, WITHHELD, any_of, credentials_of, is_credential
from .records import ERRORS, OWN, Disclosure, picked, shown_cases, shown_rules

HEADER = dict.fromkeys(("suite", "started", "finished", "complete"), OWN)
SETTINGS = dict.fromkeys(("strict", "timeout", "repeat"), OWN)
IMPLEMENTATION = dict.fromkeys((
    "api", "agent_version", "library", "provider", "facts", "capabilities", "limits", "conventions",
    "host", "boot", "kernel", "machine", "locked_memory", "process_limit", "file_limit",
    "emulated", "problem"), OWN)
LAUNCHER_OPTIONS = ("via", "agent")


def variable(name: str, value: str) -> str:
    return WITHHELD if is_credential(name) else URL_PASSWORD.sub(f"://{WITHHELD}@", value)


def wrapper(command: str) -> str:
    """It can shape the provider, so its program and its variables stay. Any other word may be a
    password."""
    settings = [f"{found[1]}={variable(found[1], found[2])}" for found in
                ASSIGNMENT.finditer(command) if command[:found.start()].endswith(" ")]
    program, *words = command.split()
    rest = [WITHHELD] if len(words) > len(settings) else []
    return " ".join([PurePath(program.strip("\"'")).name, *settings, *rest])


def shown_options(entry: Json) -> Json:
    return {key: wrapper(value) if key == "wrap" else
            variable(key.removeprefix("env."), value) if key.startswith("env.") else value
            for key, value in entry["options"].items() if key not in LAUNCHER_OPTIONS}


def without(secrets: "re.Pattern[str]", value: Any) -> Any:
    """A credential can be part of another variable too."""
    if isinstance(value, dict):
        return {key: without(secrets, item) for key, item in value.items()}
    return secrets.sub(WITHHELD, value) if isinstance(value, str) else value


def shown_entry(entry: Json, options: Json, secrets: "re.Pattern[str]") -> Json:
    given = (f"{key}={value}" for key, value in options.items() if f",{key}=" in entry["spec"])
    shown = {"spec": ",".join([entry["spec"].partition(",")[0], *given]), "options": options,
             **picked(entry, IMPLEMENTATION)}
    if "facts" in entry:
        shown["facts"] = without(secrets, entry["facts"])
    if "environment" in entry:
        shown["environment"] = without(secrets, {
            name: variable(name, value) for name, value in entry["environment"].items()})
    if "error" in entry:
        shown["error"] = ERRORS["open"]
    return shown


def for_bundle(document: Json) -> Json:
    entries = document["implementations"]
    secrets = re.compile(any_of(credentials_of(entries.values())))
    options = {name: without(secrets, shown_options(entry)) for name, entry in entries.items()}
    disclosure = Disclosure(entries, options, document["cases"], document["rules"])
    return {
        **picked(document, HEADER), "settings": picked(document["settings"], SETTINGS),
        "implementations": {disclosure.names[name]: shown_entry(entry, options[name], secrets)
                            for name, entry in entries.items()},
        "cases": shown_cases(document["cases"]), "rules": shown_rules(document["rules"]),
        "results": list(map(disclosure.result, document["results"]))}
