"""What the tests of the matrix share: a small case, and a roster that runs it."""

import json

from tests import support

VARIANTS = 12
CASE = f"""
    format: 1
    title: A write places its bytes
    vary: {{len: {list(range(1, VARIANTS + 1))}}}
    parties:
      target:    {{regions: {{dst: {{size: $len, access: [remote-write]}}}}}}
      initiator: {{regions: {{src: {{size: $len, fill: pattern}}}}}}
    connect: [[initiator, target]]
    steps:
      - initiator: {{write: first, from: src, to: target.dst, until: delivered}}
      - target:    {{expect: memory, at: dst, equals: initiator.src, rule: write-works}}
    """


class MatrixTest(support.Scratch):
    def setUp(self):
        super().setUp()
        self.write("cases/basic/write.yaml", CASE)
        self.day = self.folder / "day"

    def roster(self, participants, **settings):
        roster = {"format": 1, "cases": ["cases"], "participants": participants, **settings}
        return self.write("roster.yaml", json.dumps(roster, indent=1))

    def arguments(self, *options):
        return ["matrix", self.folder / "roster.yaml", "-o", self.day, *options]

    def matrix(self, *options, status=0, env=None):
        done = support.plugfest(*self.arguments(*options), env=env)
        self.assert_status(done, status)
        return done.stdout + done.stderr

    def results(self):
        return json.loads((self.day / "result.json").read_text())["results"]

    def verdicts(self):
        """All of each result that must not depend on how the day went."""
        keys = ("impl", "peer", "case", "variant", "verdict", "rules", "violated", "message")
        return sorted([result[key] for key in keys] for result in self.results())

    def pairs(self, verdict):
        return {f"{result['impl']}+{result['peer']}" for result in self.results()
                if result["verdict"] == verdict}

    def assert_status(self, done, status):
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
