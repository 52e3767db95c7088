"""Runs one unittest file and reports it as TAP, for prove: python3 -m tests.tap FILE [NAME].

Failures are also added to the file that PLUGFEST_TEST_FAILURES names, for the end of a long log.
"""

import importlib
import os
import sys
import unittest
from pathlib import Path

DETAIL_AT_THE_END = 1500


class TapResult(unittest.TestResult):
    def __init__(self):
        super().__init__()
        self.count = 0

    def report(self, status, test, detail=""):
        self.count += 1
        name = str(test).replace("#", r"\#").replace("\n", " ")
        print(f"{status} {self.count} - {name}", flush=True)
        for line in detail.splitlines():
            print(f"# {line}", file=sys.stderr)
        if detail and (path := os.environ.get("PLUGFEST_TEST_FAILURES")):
            with open(path, "a", errors="replace") as file:
                print(name, detail[-DETAIL_AT_THE_END:], sep="\n", file=file)

    def addSuccess(self, test):
        self.report("ok", test)

    def addFailure(self, test, err):
        super().addFailure(test, err)
        self.report("not ok", test, self.failures[-1][1])

    def addError(self, test, err):
        super().addError(test, err)
        self.report("not ok", test, self.errors[-1][1])

    def addSubTest(self, test, subtest, err):
        if err:
            self.addError(subtest, err)

    def addSkip(self, test, reason):
        """`make setup test` installs all that the tests need, so a skip hides a fault."""
        self.errors.append((test, reason))
        self.report("not ok", test, f"skipped: {reason}")


def main(path, *names):
    module = importlib.import_module(".".join(Path(path).with_suffix("").parts))
    loader = unittest.TestLoader()
    loader.testNamePatterns = [f"*{name}*" for name in names] or None
    result = TapResult()
    loader.loadTestsFromModule(module).run(result)
    print(f"1..{result.count}")
    return 0 if result.count and result.wasSuccessful() else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
