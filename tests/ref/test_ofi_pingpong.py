"""libfabric's own fi_pingpong, unmodified, on the reference."""

from tests.ref.namespace import InNamespace
from tests.support import PROVIDERS

CONTROL_PORT = 47592
ROUND_TRIPS = 5
SIZES = ["64", "256", "1k", "4k", "64k", "1m"]


class Checks(InNamespace):
    def check(self, kind="msg", mode="msg", **variables):
        command = ["fi_pingpong", "-p", "ref", "-e", kind, "-m", mode, "-c", "-I", ROUND_TRIPS]
        env = {"FI_PROVIDER_PATH": str(PROVIDERS), **variables}
        server = self.start(*command, env=env)
        self.wait_for_port(CONTROL_PORT, server)
        client = self.start(*command, "127.0.0.1", env=env)
        for output in self.finish(client), self.finish(server):
            rows = [line.split()[:3] for line in output.splitlines()[1:]]
            self.assertEqual(rows, [[size, f"{ROUND_TRIPS}", f"={ROUND_TRIPS}"] for size in SIZES])


class Pingpong(Checks):
    def test_with_its_data_checked(self):
        self.check()

    def test_without_crcs(self):
        self.check(FI_REF_CRC="0")

    def test_on_rdm_endpoints(self):
        self.check("rdm")

    def test_with_tagged_messages(self):
        self.check("rdm", "tagged")

    def test_in_the_modes_that_it_accepts(self):
        modes = ["CONTEXT", "MSG_PREFIX", "MR_LOCAL", "MR_PROV_KEY", "MR_VIRT_ADDR", "MR_ALLOCATED"]
        demands = {f"FI_REF_{mode}": "1" for mode in modes}
        self.check(**demands)
        self.check("rdm", "tagged", **demands)
