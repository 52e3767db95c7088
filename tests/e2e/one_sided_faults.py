"""No seeded fault of one side is blamed on the other. `make test-blame [SHARD=K/N]` runs this."""

import os
import unittest

from tests.e2e.blame import blamed, common_faults
from tests.support import CORE_AREAS


class OneSidedFaults(unittest.TestCase):
    def test_the_sound_side_is_never_blamed(self):
        share, shares = map(int, (os.environ.get("SHARD") or "1/1").split("/"))
        counts = {"sound": 0, "faulty": 0, "unknown": 0}
        faults = common_faults()[share - 1::shares]
        for fault in faults:
            with self.subTest(fault):
                findings = blamed(fault, *CORE_AREAS)
                for side, lines in findings.items():
                    counts[side] += len(set(lines))
                self.assertEqual(findings["sound"], [])
        print(f"# {len(faults)} faults; results by who is blamed: {counts}")
        self.assertGreater(counts["faulty"], 0)
