"""A journal or a setting never lets one thing be tested under the name of another."""

import shutil

from tests.runner.samples import WRITE, Suite
from tests.support import PROVIDERS, go_between, plugfest, run


class Journals(Suite):
    def test_no_file_is_wiped(self):
        case = self.case(WRITE)
        journal = self.folder / "journal"
        run("--journal", journal, case)
        for file, options in [(journal, []), (self.write("notes", "my notes\n"), []),
                              (self.write("unended", "my notes"), ["--resume"])]:
            before = file.read_bytes()
            done = plugfest("run", "--journal", file, *options, case)
            self.assertEqual((done.returncode, file.read_bytes()), (2, before))
            self.assertIn("name a new file", done.stderr)

    def test_resuming_keeps_no_result_of_another_build_or_environment(self):
        provider = self.folder / "libdat-mine.so"
        shutil.copy(PROVIDERS / "libdat-ref.so", provider)

        def durations(**env):
            done = run("--impl", f"dat:ref,provider={provider}", "--journal",
                       self.folder / "journal", "--resume", self.case(WRITE), env=env)
            self.assertEqual(self.verdicts(done), ["pass", "pass"])
            return [result["duration_ms"] for result in done.results]

        first = durations()
        self.assertNotEqual(durations(DAT_REF_CRC="off"), first)
        self.assertEqual(durations(SLINGSHOT_VNIS="7"), first)
        provider.write_bytes(provider.read_bytes() + b"rebuilt")
        self.assertNotEqual(durations(), first)


class Settings(Suite):
    def test_a_path_that_leads_nowhere_is_an_error(self):
        for variable, value, words in [
                ("LD_LIBRARY_PATH", self.folder / "lbi", "names no folder"),
                ("LD_LIBRARY_PATH", self.folder, "no library was loaded"),
                ("LD_PRELOAD", self.folder / "absent.so", "could not be loaded"),
                ("FI_PROVIDER_PATH", self.folder / "lbi", "is not there"),
                ("FI_PROVIDER_PATH", self.folder, "holds no")]:
            with self.subTest(variable):
                done = plugfest("impls", f"ref,env.{variable}={value}")
                self.assertEqual(done.returncode, 3)
                self.assertRegex(done.stdout, f"error .*({words}.*{variable}|{variable}.*{words})")

    def test_a_path_that_serves_is_taken(self):
        [entry] = run("--probe").document["implementations"].values()
        (self.folder / "libdat2.so.2").symlink_to(entry["library"]["path"])
        done = plugfest("impls", f"ref,env.LD_LIBRARY_PATH={self.folder}/,env.LD_PRELOAD=libm.so.6,"
                        f"env.FI_PROVIDER_PATH=@:{PROVIDERS}",
                        env={"ASAN_OPTIONS": "verify_asan_link_order=0"})
        self.assertEqual(done.returncode, 0, done.stdout)

    def test_a_choice_can_be_in_any_letter_case(self):
        profile = self.write("card.yaml", "format: 1\nimpl: ofi:ref\nep: MSG\n")
        done = run("--impl", profile, "--probe")
        self.assertEqual((done.returncode, list(done.document["implementations"])),
                         (0, ["ofi:ref,ep=msg"]))

    def test_the_advice_for_a_shortage_names_the_limit_that_is_tight(self):
        via = f"prlimit --nproc=900 --memlock={8 << 20} {go_between('run_out')}"
        message = run("--impl", f"ref,via={via}", self.case(WRITE)).results[0]["message"]
        self.assertIn("only 900 processes and threads: raise that with ulimit -u", message)
        self.assertNotIn("ulimit -l", message)
