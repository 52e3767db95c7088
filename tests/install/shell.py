"""Runs programs as a user would, outside the make that started the tests."""

import os
import subprocess

from tests.support import Scratch


class Shell(Scratch):
    def shell(self, *command, cwd=None, status=0, **variables):
        clean = {name: value for name, value in os.environ.items()
                 if not name.startswith(("MAKE", "MFLAGS", "PLUGFEST_BUILD"))}
        done = subprocess.run([str(word) for word in command], cwd=cwd or self.folder, text=True,
                              capture_output=True, env={**clean, **variables})
        self.assertEqual(done.returncode, status, done.stdout[-2000:] + done.stderr[-2000:])
        return done.stdout
