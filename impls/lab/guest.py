"""Boots the guest under QEMU, passes on the job's output, and notices a panic or a hang."""

import ctypes
import os
import selectors
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Optional

from . import initramfs
from .kernel import Kernel
from .tools import LabError, find, say

PORTS = ("control", "stdout", "stderr")
PR_SET_PDEATHSIG = 1

# With panic=-1 and -no-reboot, a panic ends QEMU. Mitigations only slow a guest that has one
# user, and the timer check fails on a busy host.
KERNEL_ARGUMENTS = ("console=ttyS0 loglevel=5 panic=-1 mitigations=off no_timer_check "
                    "printk.devkmsg=on cryptomgr.notests")


@dataclass(frozen=True)
class Machine:
    kvm: bool
    cpus: int
    memory_mib: int
    kernel_arguments: str
    # Seconds: without a sign of life, and for the whole command.
    patience: float
    timeout: Optional[float]


class GuestError(LabError):
    """The guest ended or hung; the console log tells more."""

    def __init__(self, message: str, started: bool) -> None:
        super().__init__(message)
        self.started = started


def kvm_is_offered() -> bool:
    """Some hosts have a /dev/kvm that, for want of the processor's help, boots no stock kernel."""
    flags = set(Path("/proc/cpuinfo").read_text(encoding="utf-8").split())
    return os.access("/dev/kvm", os.R_OK | os.W_OK) and bool(flags & {"vmx", "svm"})


def run(machine: Machine, kernel: Kernel, job: initramfs.Job, scratch: Path, console: Path) -> int:
    """Returns the command's exit status. The console's text and QEMU's own go to `console`."""
    command = _qemu_command(machine, kernel, job, initramfs.pack(kernel, job, scratch))
    with ExitStack() as stack:
        log = stack.enter_context(open(console, "wb"))
        ours, theirs = {}, []
        for port in PORTS:
            ours[port], other = socket.socketpair()
            stack.enter_context(ours[port])
            stack.enter_context(other)
            theirs.append(other)
            command += ["-chardev", f"socket,id={port},fd={other.fileno()}",
                        "-device", f"virtserialport,chardev={port},name={port}"]
        qemu = stack.enter_context(subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, start_new_session=True,
            pass_fds=[other.fileno() for other in theirs], preexec_fn=_end_with_parent))
        stack.callback(qemu.kill)
        for other in theirs:
            other.close()
        status = Watch(machine, console).until_done(ours)
    return status


def _end_with_parent() -> None:
    ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)


def _qemu_command(machine: Machine, kernel: Kernel, job: initramfs.Job, initrd: Path) -> list[str]:
    def export(folder: Path, tag: str) -> str:
        path = str(folder).replace(",", ",,")
        return f"local,path={path},mount_tag={tag},security_model=none,multidevs=remap"

    command = [find("qemu-system-x86_64"), "-nodefaults", "-no-user-config", "-no-reboot",
               "-display", "none", "-nic", "none", "-serial", "stdio",
               # Nehalem is the oldest model that runs every current distribution's programs.
               *(["-accel", "kvm", "-cpu", "host"] if machine.kvm else
                 ["-accel", "tcg", "-cpu", "Nehalem"]),
               "-smp", str(machine.cpus), "-m", str(machine.memory_mib),
               "-kernel", str(kernel.image), "-initrd", str(initrd),
               "-append", f"{KERNEL_ARGUMENTS} {machine.kernel_arguments}",
               "-device", "virtio-serial-pci",
               "-virtfs", export(Path("/"), "host") + ",readonly=on"]
    for index, folder in enumerate(job.shares):
        command += ["-virtfs", export(folder, f"share{index}")]
    return command


class Watch:
    """Follows one boot through the ports. init.sh describes the lines of the control port."""

    def __init__(self, machine: Machine, console: Path) -> None:
        self.machine = machine
        self.console = console
        self.unread = b""
        self.received = {"stdout": 0, "stderr": 0}
        self.written: dict[str, int] = {}
        self.started_at: Optional[float] = None
        self.heard_at = time.monotonic()
        self.status: Optional[int] = None

    def until_done(self, ports: dict[str, socket.socket]) -> int:
        with selectors.DefaultSelector() as selector:
            for name, port in ports.items():
                selector.register(port, selectors.EVENT_READ, name)
            while self.status is None or self.written != self.received:
                if not selector.get_map():
                    raise self._error(self._why_it_ended())
                deadline, complaint = self._next_deadline()
                for key, _ in selector.select(deadline - time.monotonic()):
                    if not self._read(key.data, ports[key.data]):
                        selector.unregister(key.fileobj)
                if time.monotonic() >= self._next_deadline()[0]:
                    raise self._error(complaint)
        return self.status

    def _next_deadline(self) -> tuple[float, str]:
        patience, timeout = self.machine.patience, self.machine.timeout
        if self.status is not None:
            return (self.heard_at + patience,
                    "the guest hangs: the command ended, but a process of it cannot be killed")
        if self.started_at is None:
            # A boot is silent until the ports' driver has loaded, however short the patience.
            return self.heard_at + max(patience, 120), "the guest hangs while it starts"
        deadline = (self.heard_at + patience,
                    f"the guest hangs: no sign of life for {patience:g} s (see --patience)")
        if timeout is None:
            return deadline
        return min(deadline, (self.started_at + timeout,
                              f"the command did not end within {timeout:g} s (see --timeout)"))

    def _read(self, name: str, port: socket.socket) -> bool:
        try:
            data = port.recv(1 << 16)
        except ConnectionResetError:
            return False
        if name == "control":
            *lines, self.unread = (self.unread + data).split(b"\n")
            for line in lines:
                self._obey(line.decode().split())
        else:
            stream = sys.stdout if name == "stdout" else sys.stderr
            stream.buffer.write(data)
            stream.buffer.flush()
            self.received[name] += len(data)
            self.heard_at = time.monotonic()
        return bool(data)

    def _obey(self, words: list[str]) -> None:
        # Before the start and after the end, only progress counts as a sign of life.
        if words == ["alive"] and (self.started_at is None or self.status is not None):
            return
        self.heard_at = time.monotonic()
        if words[0] == "started":
            self.started_at = self.heard_at
        elif words[0] == "exited":
            self.status = int(words[1])
        elif words[0] == "wrote":
            self.written[words[1]] = int(words[2])
        elif words[0] == "lacks":
            say(f"the guest has no {words[1]}: its kernel lacks the {words[2]} driver")

    def _why_it_ended(self) -> str:
        if self.started_at is None:
            return "the guest did not start"
        for line in self.console.read_text(errors="replace").splitlines():
            if "Kernel panic" in line:
                return f"the guest's kernel panicked: {line.partition('not syncing: ')[2]}"
        return "the guest stopped before the command had ended"

    def _error(self, message: str) -> GuestError:
        return GuestError(message, started=self.started_at is not None)
