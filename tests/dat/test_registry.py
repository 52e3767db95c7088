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

    def test_a_registry_that_libdat2_misreads_gets_its_line_and_cause(self):
        env = self.registry()
        plain = f'# mine\nmine u2.0 threadsafe default {REFERENCE} ref.0.1 "" ""\n'
        for cause, text, encoding in [
                ("a carriage return", plain.replace("\n", "\r\n"), "utf-8"),
                ("a carriage return", plain.replace("\n", "\r"), "utf-8"),
                ("a byte order mark", plain.replace("\n", "\n\ufeff", 1), "utf-8"),
                ("UTF-16", plain, "utf-16"),
                ("UTF-16", plain, "utf-16-be"),
                ("a no-break space", plain.replace(" ", "\xa0"), "utf-8"),
                ("a curly quote", plain.replace('""', "\u201c\u201d"), "utf-8"),
                ("not closed", plain.replace('""\n', '"\n'), "utf-8"),
                ("eight fields", plain.replace(' ""\n', "\n"), "utf-8")]:
            with self.subTest(cause, encoding=encoding):
                (self.folder / "dat.conf").write_bytes(text.encode(encoding))
                message = self.refusal("dat:mine", env=env)
                self.assertIn("line 2 of", message)
                self.assertIn(cause, message)

    def test_a_misread_registry_does_not_drop_out_of_discovery_in_silence(self):
        env = self.registry(f'mine u2.0 threadsafe default {REFERENCE} ref.0.1 "" ""\r')
        done = plugfest("impls", env=env)
        self.assertRegex(done.stdout + done.stderr, "dat:mine.*a carriage return")

    def test_what_libdat2_does_read_is_not_refused(self):
        library = shutil.copy(REFERENCE, self.folder / "no\xa0break.so")
        self.passes("dat:mine", env=self.registry(
            '\ufeff# A 19" rack',
            f'\tmine\tu2.0 threadsafe default "{library}" ref.0.1 "" "\\"" # "'))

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
                self.assertIn(r'dat_ep_connect(ep, SOCKADDR(\"127.0.0.7:',
                              json.dumps(result["parties"]))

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
