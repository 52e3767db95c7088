"""Every case on libfabric 2.6's providers, and on their pairs with 1.17's, with the known faults
waived. `make test-libfabric-2-full` runs this."""

import unittest
from pathlib import Path

from tests.e2e.mixed_versions import LIBRARY, TRANSFERS, both_ways, on_2
from tests.support import ROOT, having, plugfest, run

STOCK = ["ofi:tcp,ep=msg", "ofi:tcp,ep=rdm", "ofi:tcp;ofi_rxm,ep=rdm", "ofi:udp;ofi_rxd,ep=rdm",
         "ofi:udp,ep=dgram", "ofi:sockets,ep=msg", "ofi:sockets,ep=rdm", "ofi:sockets,ep=dgram",
         "ofi:shm,ep=rdm", "ofi:sm2,ep=rdm"]
SM2_TABLE = Path("/dev/shm/fi_sm2_mmaps")


class StockVersions(unittest.TestCase):
    def setUp(self):
        if not SM2_TABLE.exists():  # sm2 never removes it
            self.addCleanup(SM2_TABLE.unlink, missing_ok=True)

    def check(self, *sides):
        with self.subTest(" ".join(sides)):
            done = run(*sides, "--waivers", ROOT / "impls/known", "-j", 2, timeout=3600)
            self.assertEqual(having(done.results, "fail", "mismatch", "error", "xpass"), [])
            self.assertTrue(having(done.results, "pass"))

    def test_no_provider_is_left_out(self):
        listing = plugfest("impls", env={"LD_LIBRARY_PATH": str(LIBRARY.parent)}).stdout
        offered = {line.split()[0] for line in listing.splitlines() if line.startswith("ofi:")}
        self.assertEqual(offered - {"ofi:ref,ep=msg", "ofi:ref,ep=rdm"}, set(STOCK))

    def test_each_provider_with_itself(self):
        for impl in STOCK:
            self.check("--impl", on_2(impl))

    def test_each_provider_with_its_other_version(self):
        for impl in TRANSFERS:
            for pair in both_ways(impl):
                self.check(*pair)
