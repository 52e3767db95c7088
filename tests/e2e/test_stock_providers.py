"""Every case on each libfabric provider that Debian 12 installs, with the known faults waived.

On the slow providers, some areas run only their first variants. `make test-stock` runs all.
"""

import functools
import os
import unittest
from collections import defaultdict

from tests.support import CORE_AREAS, ROOT, having, plugfest, run

SHM = "ofi:shm,ep=rdm"
RXD = "ofi:udp;ofi_rxd,ep=rdm"
RXM = "ofi:tcp;ofi_rxm,ep=rdm"
TCP = "ofi:tcp,ep=msg"
SOCKETS = "ofi:sockets,ep=rdm"
TCP_FAMILY = [TCP, RXM, "ofi:net,ep=msg", "ofi:net,ep=rdm", "ofi:net;ofi_rxm,ep=rdm"]
STOCK = [*TCP_FAMILY, SHM, RXD, SOCKETS, "ofi:sockets,ep=msg", "ofi:sockets,ep=dgram",
         "ofi:udp,ep=dgram"]
AREAS = {area.name for area in (ROOT / "cases").iterdir()}
COSTLY_AREAS = {"crowds", "full-queues", "in-flight", "peers", "progress", "waiting"}
# The last two share nearly all their code with one of the others.
SAMPLED_AREAS = {RXM: COSTLY_AREAS, RXD: COSTLY_AREAS, SOCKETS: COSTLY_AREAS,
                 "ofi:net;ofi_rxm,ep=rdm": AREAS - set(CORE_AREAS),
                 "ofi:sockets,ep=msg": AREAS - set(CORE_AREAS)}

REFUSED_AT_DELIVERY = ["lmr-free/remote-write", "lmr-free/rights-not-inherited",
                       "page-alignment/write-out-of-bounds"]
REFUSED_AT_ANY_LEVEL = ["lmr-free/remote-write-levels", "lmr-free/remote-write-forms",
                        "page-alignment/write-out-of-bounds-default"]


@functools.lru_cache(maxsize=None)
def results(impl):
    options = "--impl", impl, "--waivers", ROOT / "impls/known", "-j", 2
    if impl not in SAMPLED_AREAS or os.environ.get("PLUGFEST_STOCK_FULL"):
        return run(*options).results
    sampled = SAMPLED_AREAS[impl]
    return (run(*options, *sorted(AREAS - sampled)).results
            + run(*options, "--variant", "first", *sorted(sampled)).results)


def variants(impl, case, part=""):
    found = [r for r in results(impl) if r["case"] == case and part in r["variant"]]
    assert found, f"{impl} has no result for {case} {part}"
    return found


class StockProviders(unittest.TestCase):
    def assert_pass(self, impl, case, part=""):
        self.assertEqual({r["verdict"] for r in variants(impl, case, part)}, {"pass"}, (impl, case))

    def assert_found(self, impl, case, part, rule, observed):
        for result in variants(impl, case, part):
            self.assertEqual((result["verdict"], result["violated"]), ("xfail", [rule]), case)
            broken = [f for f in result["findings"] if f["verdict"] == "fail"]
            self.assertRegex(broken[0]["observed"], observed)
            self.assertFalse(broken[0]["control"])

    def test_all_are_discovered(self):
        listed = {line.split()[0] for line in plugfest("impls").stdout.splitlines() if line}
        self.assertLessEqual(set(STOCK), listed)

    def test_every_failure_is_known_and_every_waiver_needed(self):
        for impl in STOCK:
            with self.subTest(impl):
                self.assertEqual(having(results(impl), "fail", "mismatch", "error", "xpass"), [])

    def test_a_cause_is_one_known_bug_and_a_bug_has_few_causes(self):
        """The waivers are the answer key: those of one bug have one reason."""
        mixed, causes = [], 0
        for impl in STOCK:
            bugs_of = defaultdict(set)
            for result in (result for result in results(impl) if "waiver" in result):
                bugs_of[result.get("cause")].add(result["waiver"]["reason"])
            bugs = set().union(*bugs_of.values())
            print(f"# {impl}: {len(bugs_of)} causes, {len(bugs)} known bugs")
            with self.subTest(impl):
                self.assertLessEqual(len(bugs_of), 1.5 * len(bugs), sorted(map(str, bugs_of)))
            mixed += [(impl, cause, found) for cause, found in bugs_of.items() if len(found) > 1]
            causes += len(bugs_of)
        print(f"# {causes - len(mixed)} of {causes} causes hold one known bug")
        self.assertLessEqual(len(mixed), 0.1 * causes, mixed)

    def test_sockets_and_tcp_pass_in_every_core_area(self):
        for impl in SOCKETS, TCP:
            for area in CORE_AREAS:
                passed = {r["case"] for r in results(impl)
                          if r["area"] == area and r["verdict"] == "pass"}
                self.assertGreaterEqual(len(passed), 15, (impl, area))

    def test_shm_writes_to_a_closed_region(self):
        case = "lmr-free/remote-write-levels"
        self.assert_found(SHM, case, "addressing=virtual", "OFI-01", "bytes differ")
        self.assert_pass(SHM, case, "default-byte,addressing=offset")
        # A refused write that is longer stalls the marker behind it.
        [longer] = variants(SHM, case, "default-page,addressing=offset")
        self.assertEqual((longer["verdict"], longer["rules"]), ("info", []))

    def test_shm_writes_past_the_end_of_a_region(self):
        case = "page-alignment/write-out-of-bounds-default"
        self.assert_found(SHM, case, "addressing=virtual", "OFI-08", "bytes differ")
        self.assert_pass(SHM, case, "addressing=offset")

    def test_rxd_never_completes_a_refused_write(self):
        self.assert_found(RXD, "lmr-free/remote-write", "", "OFI-01", "did not complete")
        self.assert_found(RXD, "page-alignment/write-out-of-bounds", "", "OFI-08",
                          "did not complete")

    def test_rxd_stalls_once_a_long_send_has_overtaken_a_long_write(self):
        done = run("--impl", RXD, "--timeout", 1, ROOT / "tests/e2e/overtaken-write.yaml")
        self.assertEqual({r["variant"]: r["violated"] for r in done.results},
                         {"len=8": [], "len=256KiB": ["OFI-CQ-01"]})

    def test_a_further_range_may_be_the_partys_own(self):
        done = run("--impl", SHM, ROOT / "tests/e2e/own-ranges.yaml")
        self.assertEqual([r["verdict"] for r in done.results], ["pass"])

    def assert_warns(self, impl, case, part, rule):
        for result in variants(impl, case, part):
            self.assertEqual((result["verdict"], result["violated"]), ("warn", [rule]), case)

    def test_a_truncated_len_is_compared_with_what_was_placed(self):
        case = "messages/truncation"
        self.assert_found(SOCKETS, case, "", "OFI-CQ-25", "too-large")
        self.assert_warns(TCP, case, "", "OFI-CQ-80")
        for result in variants(TCP, case):  # it places nothing, and says so
            self.assertIn("OFI-CQ-25", result["rules"])

    def test_sizes_that_were_not_seen_are_not_credited(self):
        for impl in SHM, RXD:
            for result in variants(impl, "messages/truncation", "small"):
                self.assertFalse({"OFI-CQ-24", "OFI-CQ-25", "OFI-CQ-80"} & set(result["rules"]))
        self.assertEqual(variants(TCP, "messages/try-again")[0]["rules"], [])

    def test_what_the_pages_leave_open_or_admit_is_a_warning(self):
        self.assert_warns(SOCKETS, "atomics/fetch-needs-read", "", "OFI-ATOMIC-80")
        self.assert_warns(SOCKETS, "counters/wide-values", "", "OFI-CNTR-80")
        self.assert_warns("ofi:udp,ep=dgram", "completion-routing/selective-scope", "", "OFI-16")
        self.assert_warns(RXD, "messages/multi-receive-suppressed", "", "OFI-MSG-25")

    def test_a_failed_claim_is_charged_to_the_rule_of_claims(self):
        self.assertEqual(variants(RXD, "tagged/unexpected-data", "claim")[0]["violated"][0],
                         "OFI-TAG-23")

    def test_a_wait_that_ignores_its_timeout_breaks_its_own_rule(self):
        self.assert_found(SHM, "ofi-events/blocking-read", "", "OFI-EQ-08", "did not answer")

    def test_a_full_context_that_pleads_lack_of_memory_is_judged(self):
        self.assert_found(SHM, "full-queues/receive-context", "", "OFI-DOMAIN-03", "FI_ENOMEM")

    def test_any_error_will_do_for_a_refusal(self):
        for impl in *TCP_FAMILY, SOCKETS:
            for case in REFUSED_AT_DELIVERY:
                self.assert_pass(impl, case)

    def test_success_before_delivery_is_legal(self):
        for impl in TCP_FAMILY:
            for case in REFUSED_AT_ANY_LEVEL:
                self.assert_pass(impl, case)

    def test_the_connection_may_end_or_live(self):
        for impl in TCP, "ofi:sockets,ep=msg":
            self.assert_pass(impl, "lmr-free/connection-fate")

    def test_write_data_needs_no_length_in_1_17_and_no_rma_flag(self):
        for impl in TCP_FAMILY:
            self.assert_pass(impl, "immediate-data/write-completion")

    def test_write_data_uses_no_receive_and_reaches_one_endpoint(self):
        for impl in *TCP_FAMILY, SHM, RXD, SOCKETS:
            self.assert_pass(impl, "immediate-data/write-spares-receive")
            self.assert_pass(impl, "completion-routing/write-data-addressed")
