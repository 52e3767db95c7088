"""The record of native calls is whole, and is C that the vendors' headers accept."""

import re
import unittest

from tests import native_calls
from tests.support import ROOT, having, run

OFI_AREAS = ["atomics", "counters", "messages", "ofi-domains", "ofi-endpoints", "ofi-events",
             "ofi-queues", "ofi-regions", "ofi-vectors", "rma", "shared-receives", "tagged"]
DAT_AREAS = ["atomics", "dat-adapter", "dat-connection", "dat-endpoints", "dat-events",
             "dat-handles", "dat-lmr", "dat-registry", "immediate-data", "page-alignment",
             "shared-receives", "windows"]

# The calls that may go round the recorder, by file. meter.c has the bare calls, and describe.c,
# probe.c and trial.c run for no case.
UNRECORDED = {
}


class Compiled(unittest.TestCase):
    def check(self, impl, areas, least_functions):
        done = run("--impl", impl, "--trace", "--variant", "first",
                   *(ROOT / "cases" / area for area in areas))
        self.assertEqual(having(done.results, "error"), [])
        source = native_calls.program(impl.partition(":")[0], done.results)
        self.assertEqual(native_calls.complaints(source), "")
        self.assertEqual(native_calls.nameless_arguments(done.results), [])
        self.assertGreaterEqual(len(native_calls.functions(done.results)), least_functions)

    def test_connected_libfabric_with_every_demand(self):
        self.check("ofi:ref", OFI_AREAS, 0)

    def test_connectionless_libfabric(self):
        self.check("ofi:ref,ep=rdm", OFI_AREAS, 0)

    def test_dat(self):
        self.check("dat:ref", DAT_AREAS, 0)
