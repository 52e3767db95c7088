"""Crowds, pauses, leaks and sanitizers' reports. Seeded faults prove the checks of crowds."""

import subprocess

from tests.runner.samples import WRITE, Suite
from tests.support import plugfest, run

PARTIES = """\
format: 1
title: A test
parties:
  left: {regions: {mine: {size: 8, fill: pattern}, spare: {size: 8, later: yes}}}
  right: {regions: {theirs: {size: 8}}}
connect: [[left, right]]
steps:
"""

OVERRUN = """\
#include <stdlib.h>
__attribute__((constructor)) static void overrun(void)
{
    volatile char *bytes = malloc(4);
    bytes[4] = 1;
    free((void *)bytes);
}
"""


class Steps(Suite):
    def result(self, steps, impl="ofi:ref", *options):
        return run("--impl", impl, *options, self.case(PARTIES + steps)).results[0]

    def assert_refused(self, steps, words):
        done = plugfest("lint", self.case(PARTIES + steps))
        self.assertNotEqual(done.returncode, 0)
        self.assertIn(words, done.stdout + done.stderr)


class Crowds(Steps):
    def test_a_crowd_that_loses_a_party_is_not_observed(self):
        result = self.result("""\
  - left: {crowd: c, count: 4000000, kinds: read, sizes: 8, flow: out}
  - right: {kill: now}
  - left: {expect: crowd, of: c, is: complete, rule: PF-DECLARED}
""")
        self.assertEqual(result["verdict"], "info", result["message"])
        self.assertIn("not observed", result["message"])

    def test_a_crowd_whose_time_runs_out_fails_no_later_step(self):
        result = self.result("""\
  - left: {crowd: c, count: 4000000, kinds: read, sizes: 1MiB, window: 2, flow: out}
  - left: {expect: crowd, of: c, is: complete, rule: PF-DECLARED}
  - right: {receive: inbox, to: theirs}
  - left: {send: message, from: mine}
  - left: {expect: completion, of: message, rule: send-works}
""", "ref", "--timeout", 1)
        self.assertEqual(result["verdict"], "info", result["message"])
        self.assertIn("its time ran out", result["message"])

    def test_a_crowd_must_complete_whatever_is_checked(self):
        steps = ("  - left: {crowd: c, count: 100, kinds: send, sizes: 8}\n"
                 "  - left: {expect: crowd, of: c, is: once, rule: PF-STRAY}\n")
        self.assertEqual(self.result(steps)["verdict"], "pass")
        result = self.result(steps, "ofi:ref,fault=twentieth-send-lost", "--timeout", "1")
        self.assertEqual(result["verdict"], "fail")
        self.assertIn("stands still", result["message"])

    def test_a_spread_reaches_exactly_that_many_sizes(self):
        steps = ("  - left: {crowd: c, count: 8, kinds: send, sizes: 64KiB-3, spread: %d}\n"
                 "  - left: {expect: crowd, of: c, is: whole, rule: PF-DECLARED}\n")
        for spread, verdict in (3, "pass"), (4, "fail"):
            result = self.result(steps % spread, "ofi:ref,fault=large-send-loses-last-byte")
            self.assertEqual(result["verdict"], verdict, result["message"])

    def test_only_the_first_round_comes_before_the_check(self):
        result = self.result("""\
  - left: {crowd: c, count: 25, round: 10, kinds: send, sizes: 8, flow: out}
  - left: {observe: crowd, of: c, is: refused}
  - left: {observe: crowd, of: c, is: complete}
""")
        early, late = (finding["observed"] for finding in result["findings"])
        self.assertIn("10 transfers started", early)
        self.assertIn("25 of 25 arrived", late)

    def test_kinds_that_the_pair_lacks_are_left_out(self):
        steps = ("  - left: {crowd: c, count: 50, kinds: KINDS, sizes: 8}\n"
                 "  - left: {expect: crowd, of: c, is: whole, rule: PF-DECLARED}\n")
        for kinds, verdict in ("[send, tagged]", "pass"), ("tagged", "skip"):
            result = self.result(steps.replace("KINDS", kinds), "dat:ref")
            self.assertEqual(result["verdict"], verdict, result["message"])

    def test_a_crowd_overruns_no_queue_that_is_not_protected(self):
        def result(depth, keys):
            party = ("{queues: {cq: {depth: %d}}, endpoints: {ep: {transmit: cq, receive: cq}}}"
                     % depth)
            return run("--impl", "dat:ref", self.case(f"""
                format: 1
                title: A small queue
                parties: {{left: {party}, right: {party}}}
                connect: [[left, right]]
                steps:
                  - left: {{hold: cq}}
                  - left: {{crowd: c, sizes: 8, window: 40, {keys}}}
                  - left: {{observe: crowd, of: c, is: refused}}
                  - left: {{release: cq}}
                  - left: {{expect: crowd, of: c, is: complete, rule: PF-DECLARED}}
                """)).results[0]

        for depth, keys in ((6, "count: 99, kinds: read"), (6, "count: 99, kinds: send"),
                            (99, "count: 30, kinds: send")):
            found = result(depth, keys)
            self.assertEqual(found["verdict"], "pass", found["message"])
        self.assertIn("could overrun left.cq", result(1, "count: 99, kinds: send")["message"])

    def test_nothing_is_not_observed_on_a_queue_that_is_not_drained(self):
        for first, keys, verdict in (
                ("hold: rx", "", "info"), ("hold: rx", "queue: rx,", "info"),
                ("hold: rx", "of: r,", "info"), ("hold: rx", "queue: tx,", "pass"),
                ("hold: tx", "of: r,", "pass"), ("hold: events", "", "pass")):
            result = self.result("  - left: {receive: r, to: mine}\n"
                                 f"  - left: {{{first}}}\n"
                                 f"  - left: {{expect: nothing, {keys} rule: PF-STRAY}}\n")
            self.assertEqual(result["verdict"], verdict, (first, keys, result["message"]))
        result = self.result("  - left: {crowd: c, count: 1, kinds: read, sizes: 8}\n"
                             "  - left: {expect: nothing, rule: PF-STRAY}\n"
                             "  - left: {expect: crowd, of: c, is: once, rule: PF-STRAY}\n")
        self.assertIn("read by a crowd", result["message"])

    def test_limits_are_named(self):
        for keys, words in (("count: 1, sizes: 7", "8 bytes or more"),
                            ("count: 5000000, sizes: 8", "from 1 to 4194304"),
                            ("count: 1, sizes: 8, threads: 17", "from 1 to 16"),
                            ("count: 1, sizes: 8, window: 4000", "over the limit of 4096")):
            self.assert_refused(f"  - left: {{crowd: c, kinds: send, {keys}}}\n", words)


class Pauses(Steps):
    def test_a_paused_party_answers_no_read_until_it_goes_on(self):
        case = self.case(WRITE.split("steps:")[0].replace("remote-write", "remote-read") + """\
steps:
  - target: {pause: now}
  - initiator: {read: r, from: target.dst, to: src}
  - initiator: {expect: nothing, of: r, rule: PF-STRAY}
  - target: {resume: now}
  - initiator: {expect: completion, of: r, rule: read-works}
""")
        self.assertEqual(self.verdicts(run("--impl", "dat:ref", case)), ["pass", "pass"])

    def test_what_did_not_come_during_a_pause_is_waited_for_after_it(self):
        case = self.case(WRITE.split("steps:")[0].replace("remote-write", "remote-read") + """\
steps:
  - target: {pause: now}
  - initiator: {read: r, from: target.dst, to: src}
  - initiator: {observe: completion, of: r}
  - target: {resume: now}
  - initiator: {expect: completion, of: r, rule: read-works}
""")
        done = run("--impl", "dat:ref", "--timeout", 2, "--variant", "first", case)
        self.assertEqual(self.verdicts(done), ["pass"])

    def test_a_party_that_cannot_look_has_not_seen_nothing(self):
        for step, state in ("pause", "paused"), ("kill", "killed"):
            result = self.result(f"  - right: {{{step}: now}}\n"
                                 "  - right: {expect: nothing, rule: PF-STRAY}\n")
            self.assertEqual((result["verdict"], result["message"]),
                             ("error", f"right has been {state}"))

    def test_a_party_that_is_left_paused_still_ends_well(self):
        result = self.result("  - left: {expect: nothing, rule: PF-STRAY}\n"
                             "  - right: {pause: now}\n")
        self.assertEqual(result["verdict"], "pass", result["message"])

    def test_pauses_and_resumes_alternate(self):
        self.assert_refused("  - right: {resume: now}\n", "right is not paused")
        self.assert_refused("  - right: {pause: now}\n" * 2, "right is paused already")


class Leaks(Steps):
    CYCLES = """\
  - repeat: 10
    steps: [{left: {register: spare}}, {left: {free: spare}}, {left: {weigh: now}}]
  - left: {expect: steady, in: descriptors, rule: PF-LEAK}
"""

    def test_growth_in_each_cycle_is_a_warning(self):
        self.assertEqual(self.result(self.CYCLES)["verdict"], "pass")
        result = self.result(self.CYCLES, "ofi:ref,fault=free-keeps-descriptor")
        self.assertEqual(result["verdict"], "warn")
        self.assertIn("at least 1 more after each of the last 4 cycles", result["message"])

    def test_a_few_cycles_show_nothing(self):
        self.assert_refused(self.CYCLES.replace("10", "3"), "10 or more earlier 'weigh' steps")


class Sanitizers(Steps):
    def test_a_report_fails_its_case(self):
        library = self.folder / "overrun.so"
        subprocess.run(["gcc", "-shared", "-fPIC", "-w", "-fsanitize=address",
                        "-fsanitize-recover=address", "-o", library,
                        self.write("overrun.c", OVERRUN)], check=True)
        runtime = subprocess.check_output(["gcc", "-print-file-name=libasan.so"], text=True).strip()
        result = self.result("  - left: {expect: nothing, rule: PF-STRAY}\n",
                             f"dat:ref,env.LD_PRELOAD={runtime}:{library},"
                             "env.ASAN_OPTIONS=halt_on_error=0:detect_leaks=0")
        self.assertEqual(result["verdict"], "fail", result["message"])
        self.assertIn("PF-SANITIZER", result["message"])
        self.assertIn("AddressSanitizer: heap-buffer-overflow", result["message"])

    def test_tsan_passes_over_the_cases_own_buffers(self):
        """Its runtime alone sees what goes through the C library, such as memset and recv."""
        runtime = subprocess.check_output(["gcc", "-print-file-name=libtsan.so"], text=True).strip()
        result = self.result("""\
  - left: {crowd: c, count: 100, kinds: [send, write, read], sizes: 2000, threads: 2}
  - left: {expect: crowd, of: c, is: whole, rule: PF-DECLARED}
""", f"ofi:ref,ep=rdm,env.FI_REF_AUTO_PROGRESS=1,env.LD_PRELOAD={runtime}")
        self.assertEqual(result["verdict"], "pass", result.get("parties"))
