"""The same binaries on libfabric 2.6. `make test-libfabric-2` installs that, and runs this."""

import os
import subprocess
import unittest

from tests.ref import test_cards, test_ofi, test_ofi_pingpong
from tests.support import BUILD, ROOT

LIBRARY = BUILD / "libfabric-2/lib/libfabric.so.1"
SEARCH_PATH = {"LD_LIBRARY_PATH": str(LIBRARY.parent)}


def output_of(*command):
    return subprocess.check_output(command, env={**os.environ, **SEARCH_PATH}, text=True,
                                   timeout=600)


class Cases(test_ofi.Checks):
    def check_on_it(self, modes, *arguments, kind="msg"):
        facts = self.check_modes(modes, *arguments, options=f",ep={kind},lib={LIBRARY}")
        self.assertEqual(facts["api_version"], "2.6")

    def test_every_case(self):
        self.check_on_it([])

    def test_every_case_on_rdm_endpoints(self):
        self.check_on_it([], kind="rdm")

    def test_every_case_in_all_modes_together(self):
        self.check_on_it(test_ofi.MODES)


class Cards(test_cards.Checks):
    LIBRARY_OPTION = f",lib={LIBRARY}"

    def test_a_region_is_closed_before_its_endpoint_without_any_habit(self):
        impl = test_cards.habits("MR_ENDPOINT")
        self.clean(impl, [*test_cards.DEAD_KEYS, "ofi-endpoints/close-drops-receives"])
        self.caught(f"{impl},fault=key-survives-free", test_cards.DEAD_KEYS)

    def test_the_range_of_counters_is_read(self):
        side = self.clean(test_cards.habits("SHORT_COUNTERS"), ["counters/messages"],
                          ["counters/wide-values"])
        self.assertEqual(side["limits"]["max_counter"], 2**31 - 1)

    def test_lnx_opens_and_runs(self):
        """With two links, its address is too long to pass on as it is."""
        for links in "shm", "shm+tcp:lo":
            with self.subTest(links):
                self.clean(f"ofi:lnx,env.FI_LNX_PROV_LINKS={links}",
                           ["messages/both-ways", "tagged/match"], ["lmr-free/zone-with-regions"])


class Pingpong(test_ofi_pingpong.Checks):
    def test_with_its_data_checked(self):
        self.assertIn("libfabric: 2.6", output_of("fi_info", "--version"))
        self.check(**SEARCH_PATH)
        self.check("rdm", "tagged", **SEARCH_PATH)


class UnitTests(unittest.TestCase):
    def test_they_pass(self):
        for source in (ROOT / "tests/unit/ref").glob("test_ofi_*.c"):
            program = BUILD / "tests/unit/ref" / source.stem
            self.assertIn(str(LIBRARY), output_of("ldd", program))
            self.assertIn("[       OK ]", output_of(program))
