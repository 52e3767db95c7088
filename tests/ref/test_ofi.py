"""The cases on the reference's OFI face: alone, in every mode, and with the DAT face."""

import unittest

from tests.support import CORE_AREAS, ROOT, having, run

CORE = [ROOT / "cases" / area for area in CORE_AREAS]
MODES = ["RX_CQ_DATA", "CONTEXT", "CONTEXT2", "MSG_PREFIX", "ASYNC_IOV", "MR_LOCAL", "MR_ENDPOINT",
         "MR_PROV_KEY", "MR_VIRT_ADDR", "MR_RAW", "MR_ALLOCATED"]
ZONE_MODES = [mode for mode in MODES if mode != "MR_ENDPOINT"]


def demanding(*modes):
    return "ofi:ref" + "".join(f",env.FI_REF_{mode}=1" for mode in modes)


class Checks(unittest.TestCase):
    def check(self, impl, *arguments):
        """Runs cases, which must go well, and returns the facts about the implementation."""
        done = run("--impl", impl, *arguments)
        self.assertEqual(having(done.results, "fail", "mismatch", "warn", "error"), [])
        passed = {result["area"] for result in done.results if result["verdict"] == "pass"}
        self.assertLessEqual(set(CORE_AREAS), passed)
        return done.document["implementations"][impl]["facts"]

    def check_modes(self, modes, *arguments, options=""):
        facts = self.check(demanding(*modes) + options, *arguments)
        demanded = set(f"{facts['mode']} {facts['mr_mode']}".split()) - {"0"}
        self.assertEqual(demanded, {f"FI_{mode}" for mode in modes})
        return facts


class Cases(Checks):
    def test_every_case(self):
        facts = self.check_modes([])
        self.assertEqual((facts["endpoint_type"], facts["wire"]), ("msg", "iwarp"))

    def test_every_case_on_rdm_endpoints(self):
        facts = self.check_modes([], options=",ep=rdm")
        self.assertEqual(facts["endpoint_type"], "rdm")
        self.assertTrue(facts["wire"].startswith("ofi/ref/rdm/"), facts["wire"])

    def test_the_core_areas_in_each_mode(self):
        """tests/ref/every_mode.py runs every case so."""
        for mode in MODES:
            with self.subTest(mode):
                self.check_modes([mode], "--variant", "first", *CORE)

    def test_every_case_in_all_modes_together(self):
        for kind in "msg", "rdm":
            with self.subTest(kind):
                self.check_modes(MODES, "--variant", "first", options=f",ep={kind}")

    def test_every_case_in_all_modes_that_let_a_region_outlive_an_endpoint(self):
        self.check_modes(ZONE_MODES)

    def test_the_core_areas_with_a_progress_thread_and_the_plainest_wire(self):
        self.check(demanding("AUTO_PROGRESS") + ",env.FI_REF_CRC=0,env.FI_REF_MPA=1", *CORE)

    def test_every_case_with_the_dat_face_as_peer(self):
        self.check("ofi:ref", "--peer", "dat:ref")

    def test_every_case_as_the_dat_faces_peer(self):
        self.check("dat:ref", "--peer", "ofi:ref")
