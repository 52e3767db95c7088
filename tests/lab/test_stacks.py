"""The lab's stacks, alone and in pairs, against the waivers in impls/known/.

A few guests make all the runs, and the tests read their result files. PLUGFEST_LAB_FULL=1 runs
the whole suite on each stack, and every variant of the core areas on each pair. Without it, only
first variants run: verbs has the core cases on each device, and a third of its own; the stacks of
another API share the core cases out; and a pair has a sixteenth of them.
"""

import itertools
import json
import os
import shlex
import shutil
import unittest
from concurrent.futures import ThreadPoolExecutor

from tests import native_calls
from tests.support import BUILD, CORE_AREAS, ROOT, having, plugfest

FULL = bool(os.environ.get("PLUGFEST_LAB_FULL"))
GUESTS = int(os.environ.get("PLUGFEST_LAB_GUESTS", min(len(os.sched_getaffinity(0)), 4)))
SHARES = 16

OFI_RXE, OFI_SIW = "ofi:verbs,domain=rxe0", "ofi:verbs,domain=siw0"
ON_RXE = ["verbs:rxe0", "dat:cma-rxe", OFI_RXE]
ON_SIW = ["verbs:siw0", "dat:cma-siw", OFI_SIW]
STACKS = [*ON_RXE, "dat:scm-rxe", *ON_SIW]
CROSS_PAIRS = [*itertools.permutations(ON_RXE, 2), *itertools.permutations(ON_SIW, 2)]
REFERENCE_PAIRS = [pair for other in ["verbs:siw0", "dat:cma-siw"]
                   for pair in [("ref", other), (other, "ref")]]
VERBS_CASES = sorted((ROOT / "cases").glob("verbs-*/*.yaml"))

WARN = "#!/bin/sh\necho '<4>a warning of the test' >/dev/kmsg\nexec \"$@\"\n"

# The guest's user is root, whom the limit binds only without this capability.
LOCKING = "via=prlimit --memlock={} setpriv --bounding-set=-ipc_lock --inh-caps=-ipc_lock"
LOW_LIMITS = [0, 2 << 20]


def cases(*names):
    return [ROOT / "cases" / (f"{name}.yaml" if "/" in name else name) for name in names]


def each(impls):
    return [word for impl in impls for word in ["--impl", impl]]


def planned_runs():
    """The arguments of `plugfest run`, by the name under which the tests find its results."""
    known = ["--waivers", ROOT / "impls/known", *([] if FULL else ["--variant", "first"])]
    core = [*known, *cases(*CORE_AREAS)]
    runs = {stack: ["--impl", stack, *(known if FULL else core)] for stack in STACKS}
    for index, stack in enumerate([] if FULL else ["verbs:rxe0", "verbs:siw0"]):
        runs[stack] += VERBS_CASES[index::3]
    for api in [] if FULL else ["dat:", "ofi:"]:
        alike = [stack for stack in STACKS if stack.startswith(api)]
        for number, stack in enumerate(alike, 1):
            runs[stack] += ["--shard", f"{number}/{len(alike)}"]
    for index, (impl, peer) in enumerate(CROSS_PAIRS + REFERENCE_PAIRS):
        share = [] if FULL else ["--shard", f"{index % SHARES + 1}/{SHARES}"]
        runs[impl, peer] = ["--impl", impl, "--peer", peer, *core, *share]

    closed_region = [*cases("lmr-free/remote-write"), "--variant", "first"]
    runs["cache"] = ["--impl", OFI_RXE, "--impl", f"{OFI_RXE},env.FI_MR_CACHE_MAX_COUNT=0",
                     *closed_region]
    runs["uncached iWARP"] = ["--impl", f"{OFI_SIW},env.FI_MR_CACHE_MAX_COUNT=0",
                              *cases("protection/no-write-right"), "--variant", "first"]
    runs["type 2"] = ["--impl", "verbs:rxe0,window-type=2", *known, *cases("windows/rebound")]
    runs["no descriptors"] = ["--impl", OFI_RXE, *cases("messages/empty"),
                              "--variant", "source=no-segment,form=message"]
    runs["byte order"] = ["--impl", "dat:cma-rxe", "--peer", "verbs:rxe0",
                          *cases("immediate-data/write-values")]
    runs["length byte"] = ["--impl", "verbs:rxe0", "--peer", OFI_RXE,
                           *cases("connection/connect-data"), "--variant", "size=13"]
    runs["no wire"] = ["--impl", "verbs:siw0", "--impl", "dat:scm-rxe", "--peer", "verbs:rxe0",
                       *closed_region]
    runs["datagrams"] = ["--impl", "ofi:verbs,domain=rxe0-dgram,ep=dgram", "--probe"]
    runs["no bytes"] = ["--impl", "ofi:verbs;ofi_rxm,domain=siw0", *cases("rma/empty"),
                        "--variant", "local=no-segment"]
    runs["calls"] = ["--impl", "verbs:rxe0", "--trace", "--variant", "first", *cases(
        "atomics/fetch-add", "immediate-data/write-values", "windows/rebound",
        "verbs-memory/iova", "verbs-queues/notify-solicited", "verbs-queues/query-qp",
        "verbs-posts/builders", "verbs-posts/list", "verbs-states/reuse", "verbs-unreliable/reply",
        "verbs-device/attributes", "verbs-device/gids", "verbs-queues/manager-errno")]
    runs["extended"] = [*each(["verbs:rxe0,calls=extended", "verbs:siw0,calls=extended"]),
                        "--trace", *closed_region]
    runs["wrapped"] = [*each(["verbs:rxe0,fault=key-survives-free",
                              "verbs:rxe0,liberty=rubbish-after-failure"]),
                       "--trace", *closed_region]
    runs["larger"] = ["--impl", "verbs:rxe0,liberty=sizes-rounded-up",
                      *cases("verbs-queues/overrun")]
    runs["warning"] = ["--impl", "verbs:rxe0,wrap=./warn", *closed_region]
    for limit in [*LOW_LIMITS, 8 << 20]:
        runs["locking", limit] = [*each(f"{stack},{LOCKING.format(limit)}" for stack in ON_RXE),
                                  *cases("messages/both-ways"), "--variant", "first"]
    runs["expendable"] = [*each([*ON_RXE, "verbs:rxe0,expendable=yes"]),
                          *cases("messages/empty-source-segment")]
    runs["options"] = ["--probe", *each(
        f"verbs:rxe0,{options}"
        for options in ["port=1,gid=1", "addr=192.0.2.1,inline=60000,ack-timeout=16",
                        "port=2", "gid=900", "addr=198.51.100.1", "inline=x"])]
    return runs


def run_in_lab(runs):
    """The result files stay in build/lab, for `plugfest report`."""
    folder = BUILD / "lab"
    shutil.rmtree(folder, ignore_errors=True)
    (folder / "taken").mkdir(parents=True)
    (folder / "warn").write_text(WARN)
    (folder / "warn").chmod(0o755)
    # Every guest goes through the whole list, and makes the runs that no other has taken.
    (folder / "runs").write_text("\n".join(
        f"mkdir taken/{index} 2>/dev/null && "
        + shlex.join(["plugfest", "run", "--json", f"{index}.json", *map(str, arguments)])
        for index, arguments in enumerate(runs.values())))

    def boot(_):
        # Two runs at a time, since each spends some of its time on deadlines.
        done = plugfest("lab", "--", "sh", "-c",
                        "xargs -d '\\n' -n 1 -P 2 sh -c <runs >/dev/null; true",
                        cwd=folder, timeout=None if FULL else 3000)
        assert done.returncode == 0, done.stderr

    with ThreadPoolExecutor(GUESTS) as pool:
        list(pool.map(boot, range(GUESTS)))
    return {key: json.loads((folder / f"{index}.json").read_text())["results"]
            for index, key in enumerate(runs)}


class Stacks(unittest.TestCase):
    RESULTS = {}
    maxDiff = None

    def results(self, key):
        if not self.RESULTS:
            self.RESULTS["failed"] = True
            self.RESULTS.update(run_in_lab(planned_runs()))
        return self.RESULTS[key]

    def assert_as_known(self, key):
        with self.subTest(key):
            results = self.results(key)
            self.assertEqual(having(results, "fail", "mismatch", "error", "xpass"), [])
            self.assertTrue(having(results, "pass"))

    def test_each_stack_does_what_is_known_of_it(self):
        for stack in STACKS:
            self.assert_as_known(stack)
            passed = {r["area"] for r in self.results(stack) if r["verdict"] == "pass"}
            lacking = {"immediate-data"} if stack in ON_SIW else set()
            self.assertGreaterEqual(passed, set(CORE_AREAS) - lacking, stack)

    def test_the_recorded_calls_of_verbs_compile(self):
        results = self.results("calls")
        self.assertEqual(native_calls.complaints(native_calls.program("verbs", results)), "")
        self.assertEqual(native_calls.nameless_arguments(results), [])
        self.assertLessEqual({"rdma_accept", "ibv_post_send", "ibv_poll_cq", "ibv_bind_mw"},
                             native_calls.functions(results))

    def test_any_case_can_take_the_extended_calls(self):
        results = {r["impl"][:10]: r for r in self.results("extended")}
        self.assertEqual(results["verbs:rxe0"]["verdict"], "pass")
        functions = native_calls.functions([results["verbs:rxe0"]])
        self.assertLessEqual({"ibv_wr_rdma_write", "ibv_start_poll"}, functions)
        self.assertFalse({"ibv_post_send", "ibv_poll_cq"} & functions)
        self.assertEqual(results["verbs:siw0"]["verdict"], "error")
        self.assertIn("calls=extended", results["verbs:siw0"]["message"])

    def test_a_fault_breaks_a_case_and_a_liberty_does_not(self):
        results = {r["impl"].partition("=")[2]: r for r in self.results("wrapped")}
        self.assertEqual(results["key-survives-free"]["violated"], ["VERBS-MR-02"])
        self.assertEqual(results["rubbish-after-failure"]["verdict"], "pass")
        self.assertIn(".vendor_err=0xdbad5adb", json.dumps(results["rubbish-after-failure"]))

    def test_a_queue_that_is_too_large_to_overrun_fails_nobody(self):
        self.assertEqual([r["verdict"] for r in self.results("larger")], ["info"])

    def test_pairs_across_apis(self):
        for pair in CROSS_PAIRS:
            self.assert_as_known(pair)

    def test_the_reference_pairs_with_siw(self):
        for pair in REFERENCE_PAIRS:
            self.assert_as_known(pair)

    def test_a_provider_without_counters_that_wants_a_prefix_only_on_receives(self):
        self.assertEqual([r["verdict"] for r in self.results("datagrams")], ["pass"])

    def test_a_provider_that_reads_the_descriptor_of_an_empty_buffer(self):
        self.assertEqual([r["verdict"] for r in self.results("no bytes")], ["pass"])

    def test_libfabrics_cache_lets_a_write_into_a_closed_region(self):
        cached, uncached = self.results("cache")
        self.assertEqual((cached["verdict"], cached["violated"]), ("fail", ["OFI-01"]))
        self.assertIn("dst: unchanged", [finding["expected"] for finding in cached["findings"]])
        self.assertEqual(uncached["verdict"], "pass")

    def test_a_send_of_an_empty_list_has_no_descriptors(self):
        self.assertEqual([r["verdict"] for r in self.results("no descriptors")], ["pass"])

    def test_without_its_cache_libfabric_on_iwarp_keeps_writes_out(self):
        self.assertTrue(self.results("uncached iWARP"))
        for result in self.results("uncached iWARP"):
            self.assertIn("OFI-08", result["rules"])
            self.assertNotIn("OFI-08", result["violated"])

    def test_a_window_of_type_2_is_bound_anew(self):
        self.assert_as_known("type 2")

    def test_dat_reads_the_immediate_value_of_verbs_swapped(self):
        results = self.results("byte order")
        self.assertEqual({r["verdict"] for r in results}, {"pass", "mismatch"})
        for result in results:
            if result["verdict"] == "mismatch":
                self.assertIn(result["blame"], [None, "unknown"])
                finding = result["findings"][0]
                sent, seen = (int(finding[key].split("data ")[1].split()[0].rstrip(","), 0)
                              for key in ["expected", "observed"])
                self.assertEqual(sent.to_bytes(4, "big"), seen.to_bytes(4, "little"))

    def test_libfabrics_length_byte_is_a_mismatch(self):
        (result,) = self.results("length byte")
        self.assertEqual(result["verdict"], "mismatch")
        self.assertIn("private data 0d", result["findings"][0]["observed"])

    def test_siw_may_complete_a_doomed_write(self):
        results = [r for r in self.results("verbs:siw0") if r["case"] == "lmr-free/remote-write"
                   and r["verdict"] != "skip"]
        self.assertEqual({r["verdict"] for r in results}, {"pass"})
        self.assertIn("IWARP-01", results[0]["rules"])

    def test_pairs_without_a_common_wire_are_skipped(self):
        results = self.results("no wire")
        self.assertEqual([r["verdict"] for r in results], ["skip", "skip"])
        for result in results:
            self.assertIn("wire", result["message"])

    def test_a_kernel_warning_is_attached_to_the_result(self):
        (result,) = self.results("warning")
        self.assertIn("a warning of the test", result["parties"][0]["kernel_log"])

    def test_the_default_limit_on_locked_memory_suffices(self):
        self.assertEqual([r["verdict"] for r in self.results(("locking", 8 << 20))], ["pass"] * 3)

    def test_too_little_locked_memory_is_an_error_that_names_the_cure(self):
        for limit in LOW_LIMITS:
            results = self.results(("locking", limit))
            self.assertEqual([r["verdict"] for r in results], ["error"] * 3, limit)
            for result in results:
                self.assertIn("ulimit -l", result["message"])

    def test_a_case_that_can_crash_a_kernel_runs_only_when_asked(self):
        *spared, asked = self.results("expendable")
        self.assertEqual([r["verdict"] for r in spared], ["skip"] * 3)
        self.assertIn("expendable=yes", spared[0]["message"])
        self.assertEqual(asked["verdict"], "pass")

    def test_options_choose_the_port_and_the_address(self):
        results = self.results("options")
        self.assertEqual([r["verdict"] for r in results], ["pass"] * 2 + ["error"] * 4)
        for result, complaint in zip(results[2:], ["no IP address on that port", "gid=900",
                                                   "does not belong to rxe0", "expected a number"]):
            self.assertIn(complaint, result["message"])
