"""Makes the default kernel from Debian's packages, and keeps it in the user's cache.

The packages are unpacked, never installed, and apt works on lists of its own, so this needs no
root and leaves the host's boot set-up alone.
"""

import fcntl
import os
import re
import shutil
import tarfile
from pathlib import Path

from . import kernel
from .tools import LabError, output_of, say

# Raise it when the cached folder's content changes.
CACHE_FORMAT = 1
SIW_SOURCE = "drivers/infiniband/sw/siw"


def cache_folder() -> Path:
    base = os.environ.get("XDG_CACHE_HOME", "")
    return (Path(base) if os.path.isabs(base) else Path.home() / ".cache") / "plugfest/lab"


def cached_kernel(refresh: bool) -> Path:
    """The folder that holds the kernel, made now if need be. Several labs may call at once."""
    cache = cache_folder()
    cache.mkdir(parents=True, exist_ok=True)
    folder = cache / f"kernel-{CACHE_FORMAT}"
    with open(cache / "lock", "w", encoding="utf-8") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if refresh or not folder.is_dir():
            work = cache / "work"
            shutil.rmtree(work, ignore_errors=True)
            try:
                made = _make_kernel(work)
                shutil.rmtree(folder, ignore_errors=True)
                made.rename(folder)
            finally:
                shutil.rmtree(work, ignore_errors=True)
    return folder


class Apt:
    """The host's package sources, with lists and downloads kept in one folder."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        (folder / "lists/partial").mkdir(parents=True)
        self.options = ["-o", f"Dir::State::Lists={folder}/lists", "-o", f"Dir::Cache={folder}",
                        "-o", "Dir::Cache::pkgcache=pkgcache.bin", "-o", "Acquire::Retries=3"]
        output_of("apt-get", *self.options, "-qq", "update")

    def dependency(self, package: str, prefix: str) -> str:
        """The first package with that prefix that `package` depends on."""
        text = output_of("apt-cache", *self.options, "depends", package)
        match = re.search(rf"Depends: ({re.escape(prefix)}\S*)", text)
        if not match:
            raise LabError(f"the package {package} depends on no {prefix}*, as Debian's does: "
                           "name a kernel with --kernel")
        return match[1]

    def unpack(self, packages: list[str], into: Path) -> None:
        output_of("apt-get", *self.options, "-qq", "download", *packages, cwd=self.folder)
        for archive in self.folder.glob("*.deb"):
            output_of("dpkg-deb", "--extract", archive, into)
            archive.unlink()


def _make_kernel(work: Path) -> Path:
    if not shutil.which("apt-get"):
        raise LabError("the default kernel comes from Debian's packages, and this host has no "
                       "apt-get: name a kernel with --kernel")
    say(f"preparing the guest's kernel in {work.parent}; this happens once")
    apt = Apt(work / "apt")
    # The meta-packages name today's ABI number. The cloud kernel lacks rxe and 9p.
    image = apt.dependency("linux-image-amd64", "linux-image-")
    headers = image.replace("linux-image-", "linux-headers-")
    root = work / "root"
    apt.unpack([image, headers, apt.dependency(headers, "linux-headers-"),
                apt.dependency(headers, "linux-kbuild-"),
                apt.dependency("linux-source", "linux-source-")], root)

    found = kernel.load(root, [_build_siw(root / "usr/src", headers, work / "siw")])
    made = work / "kernel"
    made.mkdir()
    shutil.copyfile(found.image, made / "vmlinuz")
    for module in found.modules:
        shutil.copyfile(module, made / module.name)
    return made


def _build_siw(sources: Path, headers: str, folder: Path) -> Path:
    """Debian does not build soft-iWARP, but ships its source."""
    folder.mkdir()
    _extract_siw(next(sources.glob("linux-source-*.tar.xz")), folder)
    common = next(sources.glob("linux-headers-*-common"))
    # The packaged Makefile includes the common one by the path that it has once installed.
    (sources / headers / "Makefile").write_text(f"include {common}/Makefile\n")
    output_of("make", f"-j{os.cpu_count() or 1}", "-C", sources / headers, f"M={folder}",
              "CONFIG_RDMA_SIW=m", "CONFIG_DEBUG_INFO_BTF_MODULES=", "KCFLAGS=-g0", "modules")
    return folder / "siw.ko"


def _extract_siw(archive: Path, folder: Path) -> None:
    """Stops after the driver's folder, which saves unpacking half of the kernel's source."""
    found = False
    with tarfile.open(archive, "r|xz") as members:
        for member in members:
            path = Path(member.name)
            if path.parent.match(SIW_SOURCE):
                found = True
                content = members.extractfile(member)
                if content:
                    (folder / path.name).write_bytes(content.read())
            elif found:
                return
    raise LabError(f"{archive.name} has no {SIW_SOURCE}")
