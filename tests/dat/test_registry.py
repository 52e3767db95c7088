"""The ways in which an IMPL reaches a DAT provider, and what the adapter says when it cannot."""

import json
import shutil

from tests.support import PROVIDERS, Scratch, having, plugfest, run

REFERENCE = PROVIDERS / "libdat-ref.so"
CASE = ["--variant", "first", "cases/lmr-free/remote-write.yaml"]


class Registry(Scratch):
    def passes(self, impl, **options):
        """Runs one case, and returns what the result file says about the implementation."""
        done = run("--impl", impl, *CASE, **options)
        self.assertEqual([result["verdict"] for result in done.results], ["pass"], done.stdout)
        (side,) = done.document["implementations"].values()
        return side

    def refusal(self, impl, **options):
        done = run("--impl", impl, *CASE, **options)
        self.assertEqual(done.returncode, 3, done.stdout)
        (message,) = having(done.results, "error")
        return message

    def registry(self, *lines):
        return {"DAT_OVERRIDE": str(self.write("dat.conf", "\n".join(lines) + "\n"))}

    def test_an_entry_opens_with_either_thread_safety(self):
        for safety in "threadsafe", "nonthreadsafe":
            with self.subTest(safety):
                env = self.registry(f'mine u2.0 {safety} default {REFERENCE} ref.0.1 "" ""')
                side = self.passes("dat:mine", env=env)
                self.assertEqual(side["provider"]["path"], str(REFERENCE.resolve()))
                self.assertEqual(side["facts"]["wire"], "iwarp")

    def test_a_registry_is_read_however_it_was_saved(self):
        env = self.registry()
        entry = f'mine u2.0 threadsafe default {REFERENCE} ref.0.1 "" ""'
        for encoding, ending in ("utf-8", "\r\n"), ("utf-8-sig", "\n"), ("utf-16", "\r"):
            with self.subTest(encoding):
                (self.folder / "dat.conf").write_bytes((entry + ending).encode(encoding))
                side = self.passes("dat:mine", env=env)
                self.assertEqual(side["environment"]["DAT_OVERRIDE"], env["DAT_OVERRIDE"])

    def test_no_break_spaces_part_fields_except_inside_quotes(self):
        library = shutil.copy(REFERENCE, self.folder / "no\xa0break.so")
        entry = f'mine u2.0 threadsafe default "{library}" ref.0.1 "" ""'
        self.passes("dat:mine", env=self.registry(entry.replace(" ", "\xa0")))

    def test_a_library_that_is_not_installed_is_the_one_that_runs(self):
        library = self.folder / 'a "quoted" #name.so'
        shutil.copy(REFERENCE, library)
        side = self.passes(f"dat:mine,provider={library}")
        self.assertEqual(side["provider"]["path"], str(library.resolve()))
        self.assertNotIn("DAT_OVERRIDE", side["environment"])

    def test_the_address_and_the_instance_data_reach_the_provider(self):
        case = self.write("cases/show/address.yaml", """
            format: 1
            title: A connection is recorded with its calls
            parties: {connector: {}, acceptor: {}}
            connect: [[connector, acceptor]]
            steps: [{connector: {observe: connection}}]
            """)
        for option in "addr=127.0.0.7", "instance=addr=127.0.0.7":
            with self.subTest(option):
                (result,) = run("--impl", f"dat:ref,{option}", case).results
                self.assertIn("dat_ep_connect(ep, 127.0.0.7:", json.dumps(result["parties"]))

    def test_only_entries_that_open_are_offered(self):
        env = self.registry(f'works u2.0 threadsafe default {REFERENCE} ref.0.1 "" ""',
                            f'works u2.0 nonthreadsafe default {REFERENCE} ref.0.1 "" ""',
                            'broken u2.0 threadsafe default libabsent.so absent.1.0 "" ""')
        listed = [line.split()[0] for line in plugfest("impls", env=env).stdout.splitlines()]
        self.assertEqual(sorted(name for name in listed if name.startswith("dat:")),
                         ["dat:ref", "dat:works"])

    def test_each_cause_of_a_failed_open_is_named(self):
        env = self.registry('broken u2.0 threadsafe default libabsent.so absent.1.0 "" ""')
        for impl, cause in {
            "dat:nobody": 'has no default u2 entry "nobody"',
            "dat:broken": "the entry's library does not load",
            "dat:broken,threadsafe=no": "of that thread safety",
            "dat:broken,instance=eth0": "instance= needs provider=",
            "dat:mine,provider=libabsent.so": "libabsent.so",
            "dat:mine,provider=libm.so.6": "lacks dat_provider_init",
            "dat:ref,lib=libm.so.6": "is no uDAPL 2.0 library",
        }.items():
            with self.subTest(impl):
                self.assertIn(cause, self.refusal(impl, env=env))

    def test_a_mistake_in_a_native_step_blames_nobody(self):
        case = self.write("cases/wrong/name.yaml", """
            format: 1
            title: A step names an object that does not exist
            parties: {owner: {}}
            steps: [{owner: {dat.evd_dequeue: nowhere, status: DAT_INVALID_HANDLE, rule: GEN-04}}]
            """)
        (message,) = having(run(case).results, "error")
        self.assertIn("cannot use `nowhere`", message)
