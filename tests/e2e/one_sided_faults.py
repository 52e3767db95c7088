"""No seeded fault of one side is blamed on the other. `make test-blame [SHARD=K/N]` runs this."""

import os
import unittest
from concurrent.futures import ThreadPoolExecutor

from tests.e2e.blame import blamed, common_faults
from tests.support import CORE_AREAS


class OneSidedFaults(unittest.TestCase):
    def test_the_sound_side_is_never_blamed(self):
        share, shares = map(int, (os.environ.get("SHARD") or "1/1").split("/"))
        counts = {"sound": 0, "faulty": 0, "unknown": 0}
        faults = common_faults()[share - 1::shares]
        with ThreadPoolExecutor(5) as pool:  # some faults spend their time on deadlines
            outcomes = list(pool.map(lambda fault: blamed(fault, *CORE_AREAS), faults))
        for fault, findings in zip(faults, outcomes):
            with self.subTest(fault):
                for side, lines in findings.items():
                    counts[side] += len(set(lines))
                self.assertEqual(findings["sound"], [])
        print(f"# {len(faults)} faults; results by who is blamed: {counts}")
        self.assertGreater(counts["faulty"], 0)
