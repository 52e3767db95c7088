"""The host's programs that the lab relies on, and its one kind of error."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Optional, Union

# A user who is not root usually lacks these in PATH.
SYSTEM_PATH = "/usr/sbin:/sbin"

PACKAGE_OF = {
    "apt-cache": "apt",
    "apt-get": "apt",
    "busybox": "busybox-static",
    "dpkg-deb": "dpkg",
    "ip": "iproute2",
    "modinfo": "kmod",
    "qemu-system-x86_64": "qemu-system-x86",
    "rdma": "iproute2",
}


class LabError(Exception):
    """The lab could not run the command to its end."""

    status = 3


class UsageError(LabError):
    """An argument is wrong."""

    status = 2


def say(message: str) -> None:
    print(f"plugfest lab: {message}", file=sys.stderr, flush=True)


def find(program: str) -> str:
    path = shutil.which(program, path=f"{os.environ.get('PATH', os.defpath)}:{SYSTEM_PATH}")
    if not path:
        package = PACKAGE_OF.get(program, program)
        raise LabError(f"{program} is missing: install it (on Debian, the package {package})")
    return os.path.abspath(path)


def output_of(program: str, *arguments: Union[str, Path], cwd: Optional[Path] = None) -> str:
    """Runs a program that must succeed."""
    done = subprocess.run(
        [find(program), *map(str, arguments)], cwd=cwd, env=_tool_environment(), check=False,
        stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise LabError(f"{' '.join(done.args)} failed:\n{(done.stdout + done.stderr)[-4000:]}")
    return done.stdout


def _tool_environment() -> dict[str, str]:
    """Output is parsed, and the variables of a calling make would reach the kernel's."""
    kept = {name: value for name, value in os.environ.items()
            if not name.startswith(("MAKE", "MFLAGS"))}
    return {**kept, "LC_ALL": "C"}
