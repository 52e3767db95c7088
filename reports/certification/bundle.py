"""The bundle's files, kept in a folder or a tar archive, and the manifest that ties them up."""

import gzip
import hashlib
import io
import json
import os
import tarfile
import time
import zlib
from pathlib import Path
from typing import Iterator

from .. import shape
from ..cli import InputError
from ..files import replace_all
from ..shape import Json

FORMAT = 1
MANIFEST = "manifest.json"
SIGNATURE = "manifest.json.sig"
RESULTS = "result.json"
LEVEL = "level.yaml"
EDITION = "edition.json"
CERTIFICATE = "certificate.html"
CONTENT = (RESULTS, LEVEL, EDITION, CERTIFICATE)

MANIFEST_SHAPE = shape.Shape({
    "level": str, "impl": str, "peer": str, "certified": bool, "signed": bool,
    "suite": {"version": str, "digest": str}, "files": {str: str}})
ARCHIVE_ENDINGS = (".tar", ".tar.gz", ".tgz")
# Far above any real bundle; a stranger's archive must not fill the memory.
MAX_BYTES = 256 << 20
MAX_ENTRIES = 100

Files = dict[str, bytes]


class Refusal(Exception):
    """The bundle is not one that `certify` wrote."""


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def manifest_for(files: Files, **fields: object) -> bytes:
    manifest = {"format": FORMAT, **fields,
                "files": {name: digest(files[name]) for name in CONTENT}}
    return json.dumps(manifest, indent=2).encode() + b"\n"


def check_writable(path: Path) -> None:
    """Before the run, so that no time is lost. An earlier bundle may be replaced, nothing else."""
    if path.name.endswith(ARCHIVE_ENDINGS):
        if path.is_dir():
            raise InputError(f"{path}: is a folder, but named like an archive")
    elif path.exists() and any(file.name not in (*CONTENT, MANIFEST, SIGNATURE)
                               for file in path.iterdir()):
        raise InputError(f"{path}: holds other files; name a new folder")
    elif (path / RESULTS).exists() and not (path / MANIFEST).exists():
        raise InputError(f"{path}: holds a {RESULTS} that is no bundle's; name a new folder")
    path.parent.mkdir(parents=True, exist_ok=True)
    if not os.access(path if path.is_dir() else path.parent, os.W_OK):
        raise InputError(f"{path}: cannot be written")


def packed(files: Files, compressed: bool) -> bytes:
    stream = io.BytesIO()
    with tarfile.open(fileobj=stream, mode="w") as archive:
        for name, data in files.items():
            member = tarfile.TarInfo(name)
            member.size, member.mtime = len(data), int(time.time())
            archive.addfile(member, io.BytesIO(data))
    return gzip.compress(stream.getvalue()) if compressed else stream.getvalue()


def write(path: Path, files: Files) -> None:
    if path.name.endswith(ARCHIVE_ENDINGS):
        replace_all({path: [packed(files, path.suffix != ".tar")]})
        return
    path.mkdir(exist_ok=True)
    replace_all({path / name: [data] for name, data in files.items()})
    if SIGNATURE not in files:
        (path / SIGNATURE).unlink(missing_ok=True)


def folder_entries(path: Path) -> Iterator[tuple[str, bytes]]:
    for file in sorted(path.iterdir()):
        if file.is_symlink() or not file.is_file() or file.stat().st_size > MAX_BYTES:
            raise Refusal(f"edited: {file.name} is no plain file of a bundle")
        yield file.name, file.read_bytes()


def archive_entries(path: Path) -> Iterator[tuple[str, bytes]]:
    """Nothing is unpacked to disk. A bundle's folder that someone packed by hand is fine too."""
    try:
        with tarfile.open(path) as archive:
            folders = set()
            for number, member in enumerate(archive):
                if number >= MAX_ENTRIES or member.size > MAX_BYTES:
                    raise Refusal("edited: the archive is too large for a bundle")
                if member.isdir():
                    continue
                folder, _, name = member.name.rpartition("/")
                folders.add(folder)
                stream = archive.extractfile(member) if member.isfile() else None
                if stream is None or len(folders) > 1:
                    raise Refusal(f"edited: {member.name} is no plain file of a bundle")
                yield name, stream.read()
    except (tarfile.TarError, EOFError, gzip.BadGzipFile, zlib.error):
        raise Refusal("incomplete: neither a folder nor a whole tar archive") from None


def read(path: Path) -> Files:
    files: Files = {}
    for name, data in folder_entries(path) if path.is_dir() else archive_entries(path):
        if name in files or name not in (*CONTENT, MANIFEST, SIGNATURE):
            raise Refusal(f"edited: {name} was added")
        files[name] = data
    return files


def checked_manifest(files: Files) -> Json:
    """The manifest, once every file is known to be as it says."""
    for name in MANIFEST, *CONTENT:
        if name not in files:
            raise Refusal(f"incomplete: {name} is missing")
    try:
        manifest = shape.parse(files[MANIFEST], MANIFEST, "a bundle's manifest", FORMAT)
        MANIFEST_SHAPE.check(manifest, MANIFEST)
    except InputError as error:
        raise Refusal(str(error)) from None
    for name in CONTENT:
        if manifest["files"].get(name) != digest(files[name]):
            raise Refusal(f"edited: {name} is not the file that the manifest names")
    if manifest["signed"] and SIGNATURE not in files:
        raise Refusal(f"incomplete: {SIGNATURE} is missing")
    return manifest
