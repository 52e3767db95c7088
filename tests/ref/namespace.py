"""A network namespace with nothing but loopback, for programs whose ports are fixed."""

import os
import subprocess
import time
from pathlib import Path

from tests.support import PROVIDERS, Scratch

PATIENCE = 120


class InNamespace(Scratch):
    """A test whose programs have a loopback of their own, and the reference as the IA "ref"."""

    def setUp(self):
        super().setUp()
        holder = self.launch(["unshare", "--map-root-user", "--net",
                              "sh", "-c", "ip link set lo up && echo up && exec cat"],
                             stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                             env={"PATH": os.environ["PATH"] + ":/usr/sbin:/sbin"})
        self.assertEqual(holder.stdout.readline(), b"up\n", "cannot make a network namespace")
        self.holder = holder.pid
        self.registry = self.write("dat.conf", f"""
            ref u2.0 nonthreadsafe default {PROVIDERS}/libdat-ref.so ref.1.0 "" ""
            """)

    def launch(self, command, **options):
        process = subprocess.Popen(command, **options)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def start(self, *command, env=None):
        """Starts a program inside. All that it prints goes to the file .log."""
        log = self.folder / f"{len(list(self.folder.glob('*.log')))}.log"
        enter = ["nsenter", f"--target={self.holder}", "--user", "--net", "--preserve-credentials"]
        with log.open("w") as output:
            process = self.launch(
                [*enter, *map(str, command)], stdin=subprocess.DEVNULL, stdout=output,
                stderr=subprocess.STDOUT,
                env={**os.environ, "DAT_OVERRIDE": str(self.registry), **(env or {})})
        process.log = log
        return process

    def finish(self, process):
        """Waits for a clean exit, and returns what the program printed."""
        try:
            status = process.wait(PATIENCE)
        except subprocess.TimeoutExpired:
            status = "a hang"
        output = process.log.read_text(errors="replace")
        self.assertEqual(status, 0, output)
        return output

    def wait_until(self, condition, process):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            self.assertIsNone(process.poll(), process.log.read_text())
            self.assertLess(time.monotonic(), deadline, process.log.read_text())
            time.sleep(0.01)

    def is_listening(self):
        sockets = Path(f"/proc/{self.holder}/net/tcp").read_text().splitlines()[1:]
        return any(line.split()[3] == "0A" for line in sockets)
