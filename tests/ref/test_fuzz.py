"""A short run of the wire's fuzz target, so that it stays in working order."""

import re
import subprocess

from tests.fuzz.wire_seeds import write_seeds
from tests.support import BUILD, Scratch


class Fuzz(Scratch):
    def test_the_seeds_reach_every_message_and_their_mutations_do_no_harm(self):
        write_seeds(self.folder / "corpus")
        done = subprocess.run(
            [BUILD / "fuzz/wire", "-seed=1", "-runs=20000", "-print_coverage=1", "corpus"],
            cwd=self.folder, capture_output=True, text=True, errors="replace", timeout=600)
        self.assertEqual(done.returncode, 0, done.stderr[-5000:])
        covered = set(re.findall(r"^COVERED_FUNC:.* edges: \S+ (\w+) ", done.stderr, re.MULTILINE))
        decoders = {f"rdmap_decode_{kind}" for kind in
                    ["read", "atomic", "atomic_response", "immediate", "terminate"]}
        self.assertLessEqual(decoders | {"mpa_decode_frame", "receive_resume"}, covered)
