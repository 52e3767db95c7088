"""Small cases and rules of the tests' own, whose verdicts on the reference are known."""

from tests.support import Scratch

RULES = """\
format: 1
api: dat
rules:
  T-MUST: {text: It must., strength: must, source: a test, heading: One}
  T-OTHER: {text: It must too., strength: must, source: a test, heading: Two}
  T-SHOULD: {text: It should., strength: should, source: a test, heading: Three}
  T-OPEN: {text: Nobody says., strength: undefined, source: a test, heading: Four}
"""

WRITE = """\
format: 1
title: A write arrives
vary: {len: [1, 4096]}
parties:
  target: {regions: {dst: {size: $len, fill: 0xEE, access: [remote-write]}}}
  initiator: {regions: {src: {size: $len, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: first, from: src, to: target.dst, until: delivered}
  - target: {expect: memory, at: dst, equals: initiator.src, rule: write-works}
"""

# The write does arrive, so this expectation, on line 10, is wrong.
WRONG = WRITE.replace("equals: initiator.src, rule: write-works", "equals: unchanged, rule: T-MUST")
SKIPPED = WRITE.replace("parties:", "needs: [connectionless]\nparties:")


class Suite(Scratch):
    """A vendor's private suite: cases/ and spec-refs/ side by side, outside the checkout."""

    def setUp(self):
        super().setUp()
        self.write("spec-refs/own.yaml", RULES)

    def case(self, text, name="area/case"):
        return self.write(f"cases/{name}.yaml", text)

    def verdicts(self, done):
        return [result["verdict"] for result in done.results]
