"""Packs what one boot needs: busybox, the modules, the init script and the job."""

import lzma
import shlex
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Mapping, Sequence

from .kernel import Kernel, module_name
from .tools import LabError, find

HERE = Path(__file__).resolve().parent
# Where init.sh puts the lab's DAT registry.
DAT_REGISTRY = "/run/plugfest/dat.conf"
# The address that init.sh gives siw0. The reference must use it too: siw cannot reach loopback.
SIW_ADDRESS = "198.51.100.1"


@dataclass(frozen=True)
class Job:
    command: Sequence[str]
    environment: Mapping[str, str]
    folder: Path
    # The folders that the guest may write, outermost first. The nth has the 9p tag share<n>.
    shares: Sequence[Path]


def pack(kernel: Kernel, job: Job, scratch: Path) -> Path:
    root = scratch / "initramfs"
    shutil.rmtree(root, ignore_errors=True)
    (root / "modules").mkdir(parents=True)
    (root / "bin").mkdir()
    busybox = _static_busybox()
    shutil.copy(busybox, root / "bin/busybox")
    shutil.copyfile(HERE / "dat.conf", root / "dat.conf")
    shutil.copyfile(HERE / "init.sh", root / "init")
    (root / "init").chmod(0o755)
    for index, module in enumerate(kernel.modules):
        content = module.read_bytes()
        (root / f"modules/{index:03}-{module_name(module)}.ko").write_bytes(
            lzma.decompress(content) if module.suffix == ".xz" else content)
    (root / "job").write_text(_job_script(job), encoding="utf-8", errors="surrogateescape")

    archive = scratch / "initramfs.cpio"
    names = "".join(f"{path.relative_to(root)}\n" for path in sorted(root.rglob("*")))
    with open(archive, "wb") as output:
        done = subprocess.run([busybox, "cpio", "-o", "-H", "newc"], cwd=root, check=False,
                              input=names.encode(), stdout=output, stderr=subprocess.PIPE)
    if done.returncode:
        raise LabError(f"cannot write {archive}: {done.stderr.decode(errors='replace')}")
    return archive


def _static_busybox() -> str:
    busybox = find("busybox")
    if b"/ld-linux" in Path(busybox).read_bytes()[:4096]:
        raise LabError(f"{busybox} needs shared libraries, which the guest lacks as it starts: "
                       "install a static one (on Debian, the package busybox-static)")
    return busybox


def _job_script(job: Job) -> str:
    """The shell definitions that init.sh reads."""
    shares = "".join(f"    share share{index} {shlex.quote(str(folder))}\n"
                     for index, folder in enumerate(job.shares))
    settings = [f"{name}={value}" for name, value in job.environment.items()]
    # env would take a command with = in its name for one more setting; the shell does not.
    command = ["/usr/bin/env", "-i", "-C", str(job.folder), *settings,
               "/bin/sh", "-c", 'exec "$@"', "plugfest lab", *job.command]
    return (f"IP={shlex.quote(find('ip'))}\n"
            f"RDMA={shlex.quote(find('rdma'))}\n"
            f"mount_shares() {{\n{shares}}}\n"
            f"job() {{\n    chroot /host {shlex.join(command)}\n}}\n")
