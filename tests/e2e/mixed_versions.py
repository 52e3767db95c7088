"""Each kind of transfer between libfabric 1.17 and 2.6. `make test-libfabric-2` runs this."""

import unittest

from tests.support import BUILD, ROOT, having, run

LIBRARY = BUILD / "libfabric-2/lib/libfabric.so.1"

SENDS = ["messages/send-forms"]
CONNECTED = [*SENDS, "messages/inject-copies", "immediate-data/send-values", "rma/write-forms",
             "rma/read-forms", "immediate-data/write-values"]
CONNECTIONLESS = [*CONNECTED, "tagged/match", "atomics/inject"]

RXM = "ofi:tcp;ofi_rxm,ep=rdm"

# What the two versions can exchange. rxd's fetching atomics crash 1.17 with any peer.
TRANSFERS = {
    "ofi:tcp,ep=msg": CONNECTED,
    f"{RXM},env.FI_OFI_RXM_ENABLE_DYN_RBUF=0": [*CONNECTIONLESS, "atomics/fetch-add"],
    "ofi:udp;ofi_rxd,ep=rdm": CONNECTIONLESS,
    "ofi:sockets,ep=rdm": [*CONNECTIONLESS, "atomics/fetch-add"],
    "ofi:sockets,ep=dgram": SENDS,
    "ofi:udp,ep=dgram": SENDS,
}


def on_2(impl):
    return f"{impl},lib={LIBRARY}"


def both_ways(impl):
    """The options that pair the two versions, one list for each direction."""
    return [["--impl", impl, "--peer", on_2(impl)], ["--impl", on_2(impl), "--peer", impl]]


class MixedVersions(unittest.TestCase):
    def assert_all(self, verdict, impl, cases):
        """Runs each case's first variant in both directions, and returns the messages."""
        messages = []
        for pair in both_ways(impl):
            done = run(*pair, "-j", 2, "--variant", "first", *cases)
            sides = done.document["implementations"].values()
            self.assertEqual({side["facts"]["library_version"] for side in sides}, {"1.17", "2.6"})
            verdicts = {result["verdict"] for result in done.results}
            self.assertEqual(having(done.results, *verdicts - {verdict}), [])
            self.assertEqual(len(done.results), len(cases))
            messages += [result["message"] for result in done.results]
        return messages

    def test_each_kind_of_transfer_gets_through(self):
        for impl, cases in TRANSFERS.items():
            with self.subTest(impl):
                self.assert_all("pass", impl, cases)

    def test_by_default_rxm_loses_only_the_tagged_messages_of_the_older(self):
        verdicts = [run(*pair, "--variant", "first", "tagged/match").results[0]["verdict"]
                    for pair in both_ways(RXM)]
        self.assertEqual(verdicts, ["pass", "fail"])
        early = run(*both_ways(RXM)[1], "--timeout", 2, "--variant", "first", "tagged/peek")
        self.assertEqual(early.results[0]["verdict"], "fail")

    def test_connected_sockets_reject_each_other(self):
        for message in self.assert_all("mismatch", "ofi:sockets,ep=msg", SENDS):
            self.assertIn("FI_ECONNREFUSED", message)
        done = run(*both_ways("ofi:sockets,ep=msg")[0], "--waivers", ROOT / "impls/known", *SENDS)
        self.assertEqual([(r["case"], r["verdict"]) for r in done.results],
                         [("data-path", "xfail")])

    def test_those_with_no_common_wire_are_skipped(self):
        for impl in "ofi:shm,ep=rdm", "ofi:tcp,ep=rdm":
            for message in self.assert_all("skip", impl, SENDS):
                self.assertIn("shares no wire", message)
