"""Reads JSON and checks its shape, so that the code behind can rely on it.

A shape is a type, a tuple of types, `[shape]` for a list, `{str: shape}` for an object with any
keys, or `{"key": shape}`. A key that ends in `?` may be absent or null; unknown keys are allowed.
"""

import json
from typing import Any

from .cli import InputError

Json = dict[str, Any]

TYPE_NAMES = {str: "a text", int: "a whole number", float: "a number", bool: "true or false",
              list: "a list", dict: "an object"}


def check(value: Any, shape: Any, place: str) -> None:
    """Raises InputError, with the path below `place`, where `value` departs from `shape`."""
    kinds = shape if isinstance(shape, tuple) else (
        shape if isinstance(shape, type) else type(shape),)
    if type(value) not in kinds:
        raise InputError(f"{place}: expected {TYPE_NAMES[kinds[0]]}, not {json.dumps(value):.60}")
    if isinstance(shape, list):
        for index, item in enumerate(value):
            check(item, shape[0], f"{place}/{index}")
    elif isinstance(shape, dict) and str in shape:
        for key, item in value.items():
            check(item, shape[str], f"{place}/{key}")
    elif isinstance(shape, dict):
        for field, inner in shape.items():
            key = field.rstrip("?")
            if value.get(key) is not None:
                check(value[key], inner, f"{place}/{key}")
            elif key == field:
                raise InputError(f"{place}: '{key}' is missing")


def refuse_constant(name: str) -> None:
    raise ValueError(f"{name} is no JSON value")


def parse(data: bytes, place: str, kind: str, version: int) -> Json:
    """An object whose `format` is `version`. `kind` says what it should be, for messages."""
    try:
        text = data.decode()
        del data  # hundreds of megabytes, after a large plugfest
        document = json.loads(text, parse_constant=refuse_constant)
    except UnicodeDecodeError:
        raise InputError(f"{place}: not {kind}: it is not UTF-8 text") from None
    except json.JSONDecodeError as error:
        raise InputError(f"{place}:{error.lineno}: not {kind}: {error.msg}") from None
    except (ValueError, RecursionError) as error:
        raise InputError(f"{place}: not {kind}: {error}") from None
    found = document.get("format") if isinstance(document, dict) else None
    if type(found) is int and found > version:
        raise InputError(f"{place}: format {found} is newer than this plugfest, which reads "
                         f"format {version}; use a later release")
    if type(found) is not int or found != version:
        raise InputError(f'{place}: not {kind}: it lacks "format": {version}')
    return dict(document)
