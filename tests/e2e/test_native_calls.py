"""The record of native calls is whole, and is C that the vendors' headers accept."""

import re
import unittest

from tests import native_calls
from tests.support import ROOT, having, run

DEMANDS = "".join(f",env.FI_REF_{mode}=1" for mode in ["MR_LOCAL", "MR_ENDPOINT", "MR_RAW"])

# What goes round the recorder in the files that serve cases, and why that is no loss.
UNRECORDED = {
    "questions that lead up to the one that counts": "ofi_library.dupinfo ofi_library.freeinfo",
    "recorded afterwards, or by the main thread":
        "libdat.evd_dequeue fi_cntr_read fi_cntr_readerr fi_cntr_add fi_cntr_adderr fi_cq_signal",
    "a thread that sleeps, which the trace lacks":
        "fi_trywait fi_eq_read fi_cq_read fi_cq_readerr fi_cq_sread fi_eq_sread fi_cntr_wait",
    "for a race detector, and for facts": "libdat.get_handle_type libdat.provider_ia_handle",
    "inside a function that is recorded by that name":
        "ibv_query_port ibv_reg_mr ibv_reg_mr_iova ibv_create_ah",
    "many at once, as in a crowd": "ibv_alloc_pd ibv_alloc_mw ibv_create_cq ibv_create_cq_ex "
                                   "ibv_create_qp ibv_create_srq",
    "the search for a device":
        "ibv_get_device_list ibv_free_device_list ibv_open_device ibv_close_device ibv_query_gid",
    "they only read a member or a table":
        "ibv_get_device_name ibv_port_state_str rdma_event_str rdma_get_local_addr",
}
SERVE_NO_CASE = {"describe.c", "discover.c", "library.c", "meter.c", "probe.c", "trial.c"}


def traced(impl, *names):
    results = run("--impl", impl, "--trace", "--variant", "first", *names).results
    assert not having(results, "error"), having(results, "error")
    return results


class Record(unittest.TestCase):
    def check(self, impl, names, least_functions):
        results = traced(impl, *names.split())
        source = native_calls.program(impl.partition(":")[0], results)
        self.assertEqual(native_calls.complaints(source), "")
        self.assertEqual(native_calls.nameless_arguments(results), [])
        self.assertGreaterEqual(len(native_calls.functions(results)), least_functions)

    def test_connected_libfabric_compiles(self):
        self.check("ofi:ref" + DEMANDS, "atomics connection ofi-events ofi-regions rma", 40)

    def test_connectionless_libfabric_compiles(self):
        self.check("ofi:ref,ep=rdm", "counters ofi-queues ofi-vectors tagged", 40)

    def test_dat_compiles(self):
        self.check("dat:ref", "atomics dat-endpoints dat-events dat-handles dat-lmr dat-registry "
                   "page-alignment  shared-receives windows", 55)

    def test_the_compiler_refuses_a_wrong_count_type_or_member(self):
        source = native_calls.program("ofi", traced("ofi:ref", "lmr-free/remote-write"))
        for right, wrong in [("fi_enable(ep)", "fi_enable(ep, 0)"), (".iov_len=", ".iov_size="),
                             ("fi_enable(ep)", "fi_enable(tx_cq)")]:
            self.assertIn(right, source)
            self.assertIn("error", native_calls.complaints(source.replace(right, wrong)))

    def test_the_key_of_a_write_is_one_that_the_target_was_given(self):
        for impl in "dat:ref", "ofi:ref":
            target, initiator = traced(impl, "lmr-free/remote-write")[0]["parties"]
            given = " ".join(call["text"].partition(" = ")[2] for call in target["calls"])
            write = next(c["text"] for c in initiator["calls"] if re.match(r"\w*write", c["text"]))
            self.assertIn(re.search(r"RKEY\(\w+\)", write)[0], given)
            self.assertIn('src_buf = BUFFER("src");', initiator["variables"])

    def test_a_full_trace_says_where_it_has_lost_calls(self):
        calls = traced("dat:ref", "lmr-free/many-cycles")[0]["parties"][0]["calls"]
        [gap] = [call for call in calls if call.get("incomplete")]
        self.assertTrue(gap["text"].endswith("[later calls were dropped]"))
        self.assertIn("dat_ia_close(", calls[-1]["text"])

    def test_no_other_call_goes_round_the_recorder(self):
        found = set()
        for path in (path for api in ("ofi", "dat", "verbs")
                     for path in (ROOT / "impls" / api).rglob("*.c")):
            code = re.sub(r'/\*.*?\*/|"(\\.|[^"\\])*"', "", path.read_text(), flags=re.S)
            if path.name not in SERVE_NO_CASE:
                found.update(re.findall(
                    r"\b((?:fi_|ibv_|rdma_|libdat\.|ofi_library\.)\w+)\(", code))
        self.assertEqual(found, set(" ".join(UNRECORDED.values()).split()))
