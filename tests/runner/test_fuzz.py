"""A short, seeded run of each fuzzer of the runner's own readers."""

import re
import subprocess

from tests.fuzz.reader_seeds import write_seeds
from tests.support import BUILD, ROOT, Scratch


class Fuzzers(Scratch):
    def test_no_input_crashes_a_reader(self):
        for target in "case", "runner", "party":
            with self.subTest(target=target):
                write_seeds(target, self.folder / target)
                done = subprocess.run(
                    [BUILD / "fuzz" / target, "-seed=1", "-runs=1500",
                     f"-artifact_prefix={self.folder}/", self.folder / target],
                    cwd=ROOT, capture_output=True, text=True, errors="replace")
                self.assertEqual(done.returncode, 0, done.stderr[-4000:])
                self.assertGreater(int(re.findall(r"cov: (\d+)", done.stderr)[-1]), 300)
