"""Writes files whole or not at all, so that no signal or full disk spoils an earlier one."""

import os
from pathlib import Path
from typing import Iterable, Mapping


def is_stream(path: Path) -> bool:
    return str(path).startswith(("/dev/std", "/dev/fd/")) or (path.exists() and not path.is_file())


def replace_all(contents: Mapping[Path, Iterable[bytes]]) -> None:
    """No file is replaced before all are on the disk. A device or a pipe is just written."""
    targets = {path: Path(os.path.realpath(path)) for path in contents if not is_stream(path)}
    drafts = {path: target.with_name(f".{target.name}.{os.getpid()}.part")
              for path, target in targets.items()}
    try:
        for path, pieces in contents.items():
            write(path, drafts.get(path, path), pieces)
        for path, draft in drafts.items():
            draft.replace(targets[path])
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)


def write(path: Path, draft: Path, pieces: Iterable[bytes]) -> None:
    """An error names `path`, which is the file that the user knows."""
    try:
        with draft.open("ab" if draft == path else "wb") as file:
            file.writelines(pieces)
            file.flush()
            if draft != path:
                os.fsync(file.fileno())
    except OSError as error:
        if error.filename in (None, str(draft)):
            error.filename = str(path)
        raise


def replace(path: Path, pieces: Iterable[str]) -> None:
    replace_all({path: map(str.encode, pieces)})
