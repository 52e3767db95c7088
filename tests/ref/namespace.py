"""A network namespace with nothing but loopback, for programs whose ports are fixed."""

import os
import subprocess
import sys
import time
from pathlib import Path

from tests.ref import go_between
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

    def wait_for_port(self, port, process):
        def is_listening():
            lines = Path(f"/proc/{self.holder}/net/tcp").read_text().splitlines()
            return any(local.endswith(f":{port:04X}") and state == "0A"
                       for _, local, _, state, *_ in map(str.split, lines))

        self.wait_until(is_listening, process)

    def run_dtest(self, program, *options, env=None):
        """Runs both sides of a dtest program. Returns the client's and the server's output."""
        server = self.start(program, "-P", "ref", "-s", *options, env=env)
        if program != "dtestsrq":
            self.wait_for_port(go_between.ADDRESS_PORT, server)
        if program in ("dtest", "dtestx"):
            keeper = self.start(sys.executable, go_between.__file__)
            self.wait_until(lambda: "ready" in keeper.log.read_text(), keeper)
        self.wait_for_port(31112 if program == "dtestx" else 45248, server)
        client = self.start(program, "-P", "ref", "-h", "127.0.0.1", *options, env=env)
        return self.finish(client), self.finish(server)
