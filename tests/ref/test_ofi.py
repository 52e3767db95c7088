"""The cases on the reference's OFI face: in every mode, with the DAT face, and on libfabric 2."""

import os
import subprocess

from tests.support import BUILD, CORE_AREAS, ROOT, Scratch, having, run

CORE = [ROOT / "cases" / area for area in CORE_AREAS]
MODES = ["RX_CQ_DATA", "CONTEXT", "CONTEXT2", "MSG_PREFIX", "ASYNC_IOV", "MR_LOCAL", "MR_ENDPOINT",
         "MR_PROV_KEY", "MR_VIRT_ADDR", "MR_RAW", "MR_ALLOCATED"]
LIBFABRIC_2 = BUILD / "libfabric-2"
ON_LIBFABRIC_2 = f",lib={LIBFABRIC_2}/lib/libfabric.so.1"


def demanding(*modes):
    return "ofi:ref" + "".join(f",env.FI_REF_{mode}=1" for mode in modes)


class Cases(Scratch):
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

    def test_every_case(self):
        self.check_modes([])

    def test_the_core_areas_in_each_mode(self):
        for mode in MODES:
            with self.subTest(mode):
                self.check_modes([mode], *CORE)

    def test_the_core_areas_in_all_modes_together(self):
        self.check_modes(MODES, *CORE)

    def test_the_core_areas_in_all_modes_that_let_a_region_outlive_an_endpoint(self):
        self.check_modes([mode for mode in MODES if mode != "MR_ENDPOINT"], *CORE)

    def test_the_core_areas_with_a_progress_thread_and_the_plainest_wire(self):
        self.check(demanding("AUTO_PROGRESS") + ",env.FI_REF_CRC=0,env.FI_REF_MPA=1", *CORE)

    def test_every_case_with_the_dat_face_as_peer(self):
        self.check("ofi:ref", "--peer", "dat:ref")

    def test_every_case_as_the_dat_faces_peer(self):
        self.check("dat:ref", "--peer", "ofi:ref")

    def test_every_case_on_libfabric_2(self):
        self.assertEqual(self.check_modes([], options=ON_LIBFABRIC_2)["api_version"], "2.6")

    def test_the_core_areas_in_all_modes_on_libfabric_2(self):
        self.check_modes(MODES, *CORE, options=ON_LIBFABRIC_2)


class Libfabric2(Scratch):
    def succeed(self, *command, env=None):
        done = subprocess.run(list(map(str, command)), cwd=ROOT, env={**os.environ, **(env or {})},
                              capture_output=True, text=True, timeout=600)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        return done.stdout

    def test_the_unit_tests_pass_on_it(self):
        env = {"LD_LIBRARY_PATH": str(LIBFABRIC_2 / "lib")}
        for name in ["test_ofi_provider", "test_ofi_modes"]:
            program = BUILD / "tests/unit/ref" / name
            self.assertIn(f"{LIBFABRIC_2}/lib/libfabric", self.succeed("ldd", program, env=env))
            self.succeed(program, env=env)
