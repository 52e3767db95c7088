"""Calls the C program, which alone reads YAML and runs cases. Any thread may call."""

import ctypes
import functools
import json
import os
import signal
import subprocess
import tempfile
from pathlib import Path
from typing import Any, Iterable

from . import results, shape
from .cli import EXIT_USAGE, InputError
from .shape import Json

SHARE = Path(__file__).resolve().parent.parent
PR_SET_PDEATHSIG = 1
prctl = ctypes.CDLL(None).prctl


class NoResults(Exception):
    """`plugfest run` took its input, but left no result file."""


def command(*arguments: object) -> list[str]:
    return [os.environ.get("PLUGFEST", "plugfest"), *map(str, arguments)]


def end_with(parent: int) -> None:
    prctl(PR_SET_PDEATHSIG, int(signal.SIGKILL))
    if os.getppid() != parent:
        os._exit(1)


def start(words: list[str], **options: Any) -> "subprocess.Popen[bytes]":
    """A process that cannot outlive the calling thread, even after a kill -9."""
    return subprocess.Popen(words, stdin=subprocess.DEVNULL,
                            preexec_fn=functools.partial(end_with, os.getpid()), **options)


def call(*arguments: object, **options: Any) -> tuple[int, bytes, str]:
    """A subcommand's status, stdout and stderr. Its complaint about the input becomes ours."""
    with start(command(*arguments), stderr=subprocess.PIPE, **options) as process:
        try:
            output, errors = process.communicate()
        except KeyboardInterrupt:
            process.terminate()
            process.communicate()
            raise
    complaint = errors.decode(errors="replace").strip().removeprefix("plugfest: ")
    if process.returncode == EXIT_USAGE:
        raise InputError(complaint)
    return process.returncode, output, complaint


def ask(*arguments: object) -> Json:
    """The JSON that a subcommand prints."""
    status, output, complaint = call(*arguments, stdout=subprocess.PIPE)
    try:
        return dict(json.loads(output))
    except ValueError:
        raise InputError(f"`plugfest {arguments[0]}` ended with {status}: {complaint}") from None


def list_cases(selection: Iterable[object]) -> Json:
    return ask("list", "--json", "--", *selection)


def run(*arguments: object, shown: bool = False) -> Json:
    """The result file of `plugfest run`. It never has a name, so nothing can be left behind."""
    with tempfile.TemporaryFile() as file:
        status, _, complaint = call(
            "run", "--json", f"/dev/fd/{file.fileno()}", *arguments, pass_fds=[file.fileno()],
            stdout=None if shown else subprocess.DEVNULL)
        try:
            return shape.parse(file.read(), "", results.KIND, results.FORMAT)
        except InputError:
            raise NoResults(f"`plugfest run` ended with {status}: {complaint}") from None
