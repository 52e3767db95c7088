"""Types the commands of the tutorial and the README at a terminal, and expects what they show."""

import os
import re
import subprocess

from tests.docs.pages import BLOCK, page
from tests.support import BUILD, ROOT, Scratch


class Sessions(Scratch):
    def type(self, command):
        """Returns the lines that stay on the screen."""
        path = f"{BUILD.resolve()}:{os.environ['PATH']}"
        shown = subprocess.run(
            ["script", "--quiet", "--command", command, os.devnull], cwd=self.folder, timeout=300,
            env={**os.environ, "PATH": path, "SHELL": "/bin/sh", "NO_COLOR": "1"},
            stdin=subprocess.DEVNULL, capture_output=True, check=True).stdout.decode()
        return [re.split(r"\r|\x1b\[K", line)[-1].rstrip() for line in shown.split("\r\n")]

    def follow(self, session):
        """The lines shown must come in their order, and a command that shows none prints none."""
        for exchange in re.split(r"(?m)^\$ ", session)[1:]:
            command, *expected = exchange.splitlines()
            screen = self.type(command)
            self.assertEqual(any(screen), bool(expected), f"{command}: {screen}")
            rest = iter(screen)
            for line in (line for line in expected if line != "..."):
                pattern = re.compile(".*".join(map(re.escape, line.split("..."))))
                self.assertTrue(any(map(pattern.fullmatch, rest)),
                                "\n".join([f"{command} did not print {line!r}:", *screen]))

    def test_the_tutorial(self):
        text = page("tutorial")
        for kind, block in BLOCK.findall(text):
            if kind == "console":
                self.follow(block)
            elif kind == "yaml":
                self.write(re.search(r"Save this as `(.*?)`", text)[1], block)
        self.assertIn("OFI-01", (self.folder / "report/report.md").read_text())
        self.assertTrue((self.folder / "repro").exists())

    def test_the_readme(self):
        [session] = [block for kind, block in BLOCK.findall((ROOT / "README.md").read_text())
                     if kind == "console"]
        self.follow(session)
