"""Joins runs into one."""

from typing import Iterable

from .results import Result, Run, merged_case
from .shape import Json
from .text import count

# Options that say where an implementation runs, not what it is.
PLACEMENT = ("addr", "via", "agent", "name", "lib", "provider")


def identity(entry: Json) -> object:
    options = {key: value for key, value in entry.get("options", {}).items()
               if key not in PLACEMENT}
    files = [entry.get(part, {}).get("digest") for part in ("library", "provider")]
    return entry.get("api"), files, options


def free_name(merged: Run, name: str, entry: Json) -> str:
    """Two builds that go by one name must not share a row, so the later gets a longer name."""
    version = entry.get("library", {}).get("version", "other")
    candidate, attempt = name, 0
    while True:
        known = merged.implementations.get(candidate, {})
        if "library" not in known or "library" not in entry or identity(known) == identity(entry):
            return candidate
        attempt += 1
        candidate = f"{name} ({version})" if attempt == 1 else f"{name} ({version}, {attempt})"


def add_implementations(merged: Run, run: Run) -> dict[str, str]:
    names = {}
    for name, entry in run.implementations.items():
        names[name] = new = free_name(merged, name, entry)
        known = merged.implementations.get(new, {})
        kept = known if "library" in known and "library" not in entry else entry
        private = bool(known.get("private") or entry.get("private"))
        merged.implementations[new] = {**kept, "participant": name, "private": private}
        if name in run.shards:
            merged.shards.setdefault(new, set()).update(run.shards[name])
    # The mark is the participant's, whichever of its builds or files has it.
    entries = merged.implementations.values()
    marked = {entry["participant"] for entry in entries if entry["private"]}
    for entry in entries:
        entry["private"] = entry["participant"] in marked
    return names


def merge(runs: Iterable[Run]) -> Run:
    """Where runs have the same result, that of the later in `runs` stands."""
    merged = Run()
    results: dict[object, Result] = {}
    changed: set[str] = set()
    replaced = 0
    for run in runs:
        names = add_implementations(merged, run)
        renamed = any(old != new for old, new in names.items())
        for result in run.results:
            if renamed:
                result = result._replace(impl=names[result.impl], peer=names[result.peer])
            key = result.test, result.repeat
            replaced += key in results
            results[key] = result
        changed.update(name for name, case in run.cases.items()
                       if merged.cases.get(name, case).get("digest") != case.get("digest"))
        merged.cases.update({name: merged_case(merged.cases.get(name, {}), case)
                             for name, case in run.cases.items()})
        merged.rules.update(run.rules)
        merged.features.update(run.features)
        merged.waivers += run.waivers
        merged.measurements += [
            {**entry, **{side: names.get(entry[side], entry[side]) for side in ("impl", "peer")}}
            for entry in run.measurements]
        merged.notes += run.notes
        merged.versions |= run.versions
        merged.started = min(filter(None, (merged.started, run.started)), default="")
        merged.finished = max(merged.finished, run.finished)
        merged.complete &= run.complete
        merged.narrowed |= run.narrowed
    merged.results = list(results.values())
    if replaced:
        merged.notes.append(f"Later files replaced {count(replaced, 'result')} of earlier ones.")
    if changed:
        merged.notes.append(f"The files ran different texts of {count(len(changed), 'case')}, "
                            f"such as {min(changed)}.")
    return merged
