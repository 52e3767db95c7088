"""What was tested, as rows of label and value."""

from typing import Any

from .shape import Json


def settings(values: Json) -> str:
    return "\n".join(f"{key}={value}" for key, value in values.items())


def loaded_file(file: Json) -> str:
    digest = f"SHA-256 {file['digest']}" if file.get("digest") else None
    return "\n".join(filter(None, (file.get("version"), file.get("path"), digest)))


def describe(entry: Json) -> list[tuple[str, str]]:
    """The rows for one of a result file's `implementations`. Values can have several lines."""
    rows: list[tuple[str, Any]] = [
        ("IMPL", entry.get("spec")),
        ("API", "spec" not in entry and entry.get("api")),
        ("Not opened", entry.get("error")),
        ("Library", loaded_file(entry.get("library") or {})),
        ("Provider", loaded_file(entry.get("provider") or {})),
        ("Options", settings(entry.get("options") or {})),
        ("Environment", settings(entry.get("environment") or {})),
        ("Host", " · ".join(str(entry[key]) for key in ("host", "machine", "kernel")
                            if entry.get(key))),
        ("Facts", settings(entry.get("facts") or {})),
        ("Capabilities", ", ".join(entry.get("capabilities") or ())),
        ("Limits", settings(entry.get("limits") or {}).replace("\n", ", ")),
        ("Conventions", settings(entry.get("conventions") or {})),
    ]
    return [(label, value) for label, value in rows if value]
