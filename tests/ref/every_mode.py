"""Every case in each mode and habit of the reference, on both versions. `make test-modes`."""

import itertools

from tests.ref import test_ofi
from tests.ref.libfabric_2 import LIBRARY
from tests.support import having, run

HABITS = [["TAKES_PREFIX"], ["NO_WRITEDATA"], ["TAGGED_ONLY"], ["MR_ENDPOINT", "REGIONS_FIRST"],
          ["MR_LOCAL", "READ_GRANTS_WRITE"]]
PLACES = [f",ep={kind}{library}" for kind in ("msg", "rdm") for library in ("", f",lib={LIBRARY}")]


class Cases(test_ofi.Checks):
    def test_in_each_mode_and_in_all_together(self):
        demands = [*([mode] for mode in test_ofi.MODES), test_ofi.ZONE_MODES, test_ofi.MODES]
        for modes, place in itertools.product(demands, PLACES):
            with self.subTest(modes=modes, place=place):
                self.check_modes(modes, options=place)

    def test_with_each_habit(self):
        impls = [*(test_ofi.demanding(*habit) for habit in HABITS),
                 test_ofi.demanding("DIRECT_FABRIC") + ",fabric=ref-direct"]
        for impl, place in itertools.product(impls, PLACES):
            # Only rdm endpoints have tags. Only msg ones are iWARP, which excuses that right.
            if ("TAGGED_ONLY" in impl and "ep=msg" in place
                    or "READ_GRANTS_WRITE" in impl and "ep=rdm" in place):
                continue
            with self.subTest(impl + place):
                results = run("--impl", impl + place).results
                self.assertEqual(having(results, "fail", "mismatch", "warn", "error"), [])
                self.assertTrue(having(results, "pass"))
