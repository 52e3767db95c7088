"""plugfest lab: runs a command in a guest that has software RDMA devices."""

import argparse
import dataclasses
import os
import platform
import shutil
import signal
import sys
import tempfile
from pathlib import Path

from . import debian, guest, initramfs, kernel
from .tools import SYSTEM_PATH, LabError, UsageError, say

# What the runner multiplies its deadlines by.
TIME_SCALE_KVM = 2
TIME_SCALE_EMULATED = 4
CONSOLE_LINES_SHOWN = 60
# These name folders that the guest cannot write.
HOST_ONLY_VARIABLES = ("TMPDIR", "XDG_RUNTIME_DIR")

EXAMPLES = """examples:
  plugfest lab -- plugfest impls
  plugfest lab -- plugfest run --impl verbs:rxe0 --peer dat:cma-rxe --json result.json
  plugfest lab --kernel ~/linux -- plugfest run --impl verbs:siw0
"""


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"expected a whole number above 0, not '{text}'")
    return int(text)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="plugfest lab", usage="%(prog)s [OPTION]... -- COMMAND...", epilog=EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter, allow_abbrev=False,
        description="Runs COMMAND in a QEMU guest with soft-RoCE (rxe0) and soft-iWARP (siw0).\n"
                    "The guest sees this host's files, may write the current folder, and has no\n"
                    "outside network.")
    add = parser.add_argument
    add("--kernel", type=Path, metavar="PATH",
        help="a kernel's build folder, unpacked package or image (default: Debian's)")
    add("--module", type=Path, metavar="FILE", action="append", default=[],
        help="load this module too, or in place of the kernel's own")
    add("--append", default="", metavar="TEXT", help="add to the kernel's command line")
    add("--share", type=Path, metavar="DIR", action="append", default=[],
        help="let the guest write this folder too")
    add("--console", type=Path, metavar="FILE", help="keep the console log here")
    add("--accel", choices=["auto", "kvm", "tcg"], default="auto",
        help="KVM, or software emulation (default: KVM where it works)")
    add("--cpus", type=positive, metavar="N", default=1,
        help="the guest's processors (default: %(default)s; more are slow on a busy host)")
    add("--memory", type=positive, metavar="MIB", default=2048,
        help="the guest's memory (default: %(default)s)")
    add("--timeout", type=positive, metavar="SECONDS", help="end a command that takes longer")
    add("--patience", type=positive, metavar="SECONDS", default=120,
        help="a guest that is silent for this long hangs (default: %(default)s)")
    add("--refresh", action="store_true", help="fetch Debian's current kernel again")
    add("command", nargs=argparse.REMAINDER, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.command[:1] == ["--"]:
        del options.command[0]
    if not options.command:
        parser.error("name the command to run, as in: plugfest lab -- plugfest impls")
    return options


def shared_folders(extra: list[Path]) -> list[Path]:
    folders = sorted({folder.resolve() for folder in [Path.cwd(), *extra]})
    for folder in folders:
        if not folder.is_dir():
            raise UsageError(f"--share {folder}: no such folder")
        if folder == Path("/"):
            raise UsageError("the guest cannot be given / to write: start from another folder")
    return folders


def guest_environment(kvm: bool) -> dict[str, str]:
    environment = {name: value for name, value in os.environ.items()
                   if name not in HOST_ONLY_VARIABLES}
    path = [environment.get("PATH", os.defpath), SYSTEM_PATH]
    if "PLUGFEST" in environment:
        path.insert(0, os.path.dirname(os.path.abspath(environment["PLUGFEST"])))
    environment.setdefault("PLUGFEST_TIME_SCALE",
                           str(TIME_SCALE_KVM if kvm else TIME_SCALE_EMULATED))
    return {**environment, "PATH": ":".join(path), "DAT_OVERRIDE": initramfs.DAT_REGISTRY,
            "PLUGFEST_ADDR": initramfs.SIW_ADDRESS, "PLUGFEST_KERNEL_LOG": "/dev/kmsg",
            "PLUGFEST_EMULATED": "1"}


def with_console_log(error: guest.GuestError, console: Path, is_kept: bool) -> LabError:
    kept = console
    if not is_kept:
        handle, name = tempfile.mkstemp(prefix="plugfest-console-", suffix=".log")
        os.close(handle)
        kept = Path(shutil.copyfile(console, name))
    lines = console.read_text(errors="replace").splitlines()[-CONSOLE_LINES_SHOWN:]
    tail = "".join(f"  | {line}\n" for line in lines)
    return LabError(f"{error}\n{tail}The whole console log is in {kept}")


def run(options: argparse.Namespace, scratch: Path) -> int:
    if platform.machine() != "x86_64":
        raise LabError("the guest runs this host's programs, so it needs an x86-64 host")
    shares = shared_folders(options.share)
    chosen = kernel.load(options.kernel or debian.cached_kernel(options.refresh), options.module)
    console = options.console or scratch / "console.log"
    machine = guest.Machine(
        kvm=options.accel == "kvm" or (options.accel == "auto" and guest.kvm_is_offered()),
        cpus=options.cpus, memory_mib=options.memory, kernel_arguments=options.append,
        patience=options.patience, timeout=options.timeout)
    while True:
        job = initramfs.Job(options.command, guest_environment(machine.kvm), Path.cwd(), shares)
        try:
            return guest.run(machine, chosen, job, scratch, console)
        except guest.GuestError as error:
            if error.started or not machine.kvm or options.accel == "kvm":
                raise with_console_log(error, console, bool(options.console)) from error
        say("the guest did not start under KVM; trying software emulation")
        machine = dataclasses.replace(machine, kvm=False)


def main() -> int:
    options = parse_arguments()
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda received, _: sys.exit(128 + received))
    try:
        with tempfile.TemporaryDirectory(prefix="plugfest-lab-") as scratch:
            return run(options, Path(scratch))
    except BrokenPipeError:
        # Python would try to flush stdout again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 128 + signal.SIGPIPE
    except LabError as error:
        say(str(error))
        return error.status
    except OSError as error:
        say(str(error))
        return LabError.status


if __name__ == "__main__":
    sys.exit(main())
