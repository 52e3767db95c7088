"""`plugfest export`, as a maintainer meets it: the program is built and run here, by itself."""

import json
import os
import re
import socket
import subprocess

from tests.export import sweep
from tests.support import BUILD, ROOT, Scratch, plugfest

LIBRARIES = {"ofi": "-lfabric", "dat": "-ldat2"}
PLACES = {"seconds": "5", "page": "4096", "fault-module": "NULL"}
CLOSED_REGION = "lmr-free/remote-write-levels"


class Export(Scratch):
    def export(self, impl, case, *options, **more):
        return plugfest("export", "--impl", impl, *options, case, "-o", self.folder / "bug", **more)

    def exported(self, impl, case, *options):
        """The program's source, once it is built as `repro`."""
        done = self.export(impl, case, *options)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        self.assertIn("Reproduced", done.stdout)
        subprocess.run(["cc", "-Wall", "-Werror", "bug/repro.c", "-o", "repro",
                        LIBRARIES[impl[:3]]], cwd=self.folder, check=True)
        return (self.folder / "bug/repro.c").read_text()

    def start(self, *words, **env):
        return subprocess.Popen(["./repro", *words], cwd=self.folder, env={**os.environ, **env},
                                stdout=subprocess.DEVNULL)

    def status(self, **env):
        return self.start(**env).wait(300)

    def report(self):
        return " ".join((self.folder / "bug/report.txt").read_text().split())

    def test_a_real_bug_is_a_short_program_and_a_report(self):
        source = self.exported("ofi:shm", CLOSED_REGION)
        self.assertEqual(self.status(), 1)
        self.assertEqual(self.status(FI_PROVIDER="tcp"), 3)
        self.assertLess(len(source.splitlines()), 150)
        self.assertLessEqual(max(map(len, source.splitlines())), 100)
        self.assertNotIn("plugfest", source)
        self.assertEqual(source.count("fi_write"), 2)  # one call, and its name in a message
        self.assertRegex(source, r"(?s)fi_close\(&dst_mr->fid\).*fi_write.*fi_mr\(3\), fi_close")
        for part in ("security contact first", "version 1.17", "Clause: fi_mr(3), fi_close",
                     "Expected: dst: unchanged", "Observed: dst: 1 of 1 bytes differ",
                     "cc -Wall -Werror repro.c -lfabric", "FAULT: dst has changed"):
            self.assertIn(part, self.report())

    def test_shrinking_keeps_what_makes_it_a_fault(self):
        source = self.exported("dat:ref,fault=key-survives-free", "lmr-free/remote-write")
        self.assertEqual((self.status(), self.status(SEEDED="no")), (1, 0))
        self.assertIn("dat_lmr_free(dst_lmr)", source)
        self.assertNotIn("first_ctx", source)
        self.assertNotIn("marker", source)

    def test_a_crash_is_the_fault_and_no_matter_of_security(self):
        self.exported("dat:ref,fault=isolation-crash", "immediate-data/write-completion",
                      "--timeout", 1)
        self.assertEqual(self.status(), 1)
        self.assertIn("stack at the crash", self.report())
        self.assertNotIn("security", self.report())

    def test_a_crash_in_a_close_needs_one_party_and_leaves_the_closed_queue_alone(self):
        source = self.exported("ofi:net,ep=msg", "ofi-queues/close")
        self.assertLess(len(source.splitlines()), 100)
        self.assertRegex(source, r"crashes in this call.*\n.*fi_close.*\n.*\n.*finish\(SOUND")

    def test_an_older_error_entry_is_read_past_the_inline_function(self):
        source = self.exported("ofi:ref,fault=error-entry-always-newest",
                               "ofi-queues/older-error-entry")
        self.assertIn("rx_cq->ops->readerr(rx_cq, &older.entry, 0)", source)

    def test_an_endpoint_that_comes_with_a_request(self):
        case = (ROOT / "cases/dat-connection/reserved.yaml").read_text()
        wrong = self.write("wrong.yaml", case.replace("state: passive-pending", "state: connected"))
        self.assertIn("endpoint_of(AWAIT(requests[0]))", self.exported("dat:ref", wrong))

    def test_rounds_become_a_loop_and_texts_stay_text(self):
        case = self.write("many.yaml", """
            format: 1
            title: "Ends */ a comment, and has %s"
            parties:
              int: {regions: {for: {size: 4000}}}
              fault: {regions: {main: {size: 8, fill: pattern}}}
            connect: [[fault, int]]
            steps:
              - repeat: 500
                steps:
                  - int: {receive: in-$i, to: for(8*$i..8*$i+8)}
                  - fault: {send: out-$i, from: main, until: completed}
                  - int: {await: in-$i}
              - int: {expect: memory, at: for(3992..), equals: unchanged, rule: dead-key-harmless}
            """)
        source = self.exported("dat:ref", case)
        self.assertEqual(self.status(), 1)
        self.assertRegex(source, r"for \(long i = 0; i < 500; i\+\+\)")
        self.assertLess(len(source.splitlines()), 300)

    def test_two_hosts_take_a_role_and_an_address(self):
        self.exported("dat:ref,fault=key-survives-free", CLOSED_REGION,
                      "--peer", "dat:ref,via=env A=1")
        self.assertIn("./repro initiator ADDRESS", self.report())
        for seeded, status in ("yes", 1), ("no", 0):
            with socket.socket() as spare:
                spare.bind(("127.0.0.1", 0))
                port = str(spare.getsockname()[1])
            hosts = [self.start(role, "127.0.0.1", port, SEEDED=seeded)
                     for role in ("target", "initiator")]
            self.assertEqual([host.wait(300) for host in hosts], [status, status])

    def test_a_program_that_does_not_show_the_fault_says_so_everywhere(self):
        compiler = self.write("cc", """
            #!/bin/sh
            echo 'int main(void) { return 0; }' | cc -xc - -o "$4"
            """)
        compiler.chmod(0o755)
        for command, why in (compiler, "the fault did not show"), ("false", "does not compile"):
            done = self.export("dat:ref,fault=key-survives-free", CLOSED_REGION,
                               env={"CC": str(command)})
            self.assertEqual(done.returncode, 1)
            for text in done.stdout, self.report(), (self.folder / "bug/repro.c").read_text():
                self.assertRegex(text, f"NOT REPRODUCED.*{why}")

    def test_refusals_give_their_reason_and_write_nothing(self):
        crowd = self.write("crowd.yaml", """
            format: 1
            title: A crowd, and then a check that is wrong
            parties: {left: {regions: {box: {size: 8}}}, right: {}}
            connect: [[left, right]]
            steps:
              - left: {crowd: few, count: 4, kinds: [send], sizes: [8]}
              - left: {expect: crowd, of: few, is: refused, rule: PF-DECLARED}
              - left: {expect: crowd, of: few, is: complete, rule: PF-DECLARED}
            """)
        for impl, case, options, status, reason in [
                ("ref", CLOSED_REGION, ["--variant", "first"], 1, "nothing fails"),
                ("ref", "lmr-free", [], 2, "name one case"),
                ("ref", CLOSED_REGION, ["--variant", "a=b"], 2, "no case has the variant"),
                ("ref", crowd, [], 3, "crowd's transfers are not recorded"),
                ("dat:ref", CLOSED_REGION, ["--peer", "ofi:ref"], 3, "two APIs")]:
            with self.subTest(reason):
                done = self.export(impl, case, *options)
                self.assertEqual(done.returncode, status, done.stderr)
                self.assertIn(reason, done.stderr)
                self.assertFalse((self.folder / "bug").exists())

    def test_every_part_of_every_recipe_compiles(self):
        def recipe(name):
            return json.loads(plugfest("yaml", BUILD / "lib/plugfest" / name).stdout)["value"]

        for api in "ofi", "dat", "verbs":
            both = recipe("export.yaml"), recipe(f"export-{api}.yaml")
            lines = ["#define _GNU_SOURCE", "#define USES(...) 1"]
            lines += [f"#include <{header}>" for each in both for header in each["headers"]]
            lines += [part for section in ("basics", "parts") for each in both
                      for part in each[section].values()]
            source = re.sub(r"\$\{(.*?)\}", lambda found: PLACES.get(found[1], ""),
                            "\n".join(lines))
            subprocess.run(["cc", "-Wall", "-Werror", "-Wno-unused", "-fsyntax-only", "-xc", "-"],
                           input=source, text=True, check=True)

    def test_a_sample_of_seeded_faults(self):
        subjects = [sweep.Subject((f"{impl},fault={fault}",), case) for impl, fault, case in [
            ("dat:ref", "rebind-keeps-key", "windows/rebound"),
            ("dat:ref", "isolation-hang", "immediate-data/write-completion"),
            ("ofi:ref,env.FI_REF_MR_LOCAL=1", "send-shows-stale-error",
             "completion-routing/contexts"),
            ("ofi:ref", "atomic-result-spoilt", "atomics/forms"),
            ("ofi:ref", "counter-skips-suppressed", "counters/silent-messages"),
            ("ofi:ref,ep=rdm", "truncation-spills", "in-flight/short-receive")]]
        self.assertEqual(sweep.sweep(subjects, self.folder), ["shown"] * len(subjects))
