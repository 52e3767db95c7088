"""Debian's own uDAPL test programs, unmodified, on the reference.

Most exit 0 whatever happens, so both sides' output is judged: it must report each part as done,
and nothing as wrong.
"""

from tests.ref.namespace import InNamespace

DAPLTEST_PORT = 62000
TROUBLE = r"(?i)\berr(or)?\b|fail|invalid|unexpected|mismatch|timeout|not supported"


class Tools(InNamespace):
    def pair(self, program, *options, env=None):
        outputs = self.run_dtest(program, *options, env=env)
        for output in outputs:
            self.assertNotRegex(output, TROUBLE)
        return outputs

    def check_dtest(self, *options, env=None):
        client, server = self.pair("dtest", "-b", 200000, "-B", 10, *options, env=env)
        for output, own, other in [(client, "client", "server"), (server, "server", "client")]:
            self.assertIn(f"RDMA write buffer contains: {other} RDMA write data", output)
            # dtest reads the buffer that it wrote to, without waiting for its peer to refill it.
            self.assertRegex(output, "RDMA read buffer contains: "
                             f"({other} RDMA read|{own} RDMA write) data")
            self.assertIn("Message PingPong", output)
            self.assertIn("DAPL Test Complete. PASSED", output)

    def test_dtest(self):
        self.check_dtest()

    def test_dtest_waiting_on_a_cno_with_mpa_revision_1_and_no_crc(self):
        self.check_dtest("-c", env={"DAT_REF_MPA": "1", "DAT_REF_CRC": "off"})

    def test_dtestx(self):
        for output in self.pair("dtestx"):
            for part in ["RDMA_WRITE_WITH_IMMEDIATE_DATA", "CMP_SWAP", "FETCH_ADD"]:
                self.assertIn(f"{part} test - PASSED", output)
            self.assertIn("immed/atomic test PASSED", output)

    def test_dtestcm(self):
        for output in self.pair("dtestcm", "-c", 200, "-w"):
            self.assertIn("ALL 200 CONNECTED", output)
            self.assertIn("DAPL Connection Test Complete", output)

    def test_dtestsrq(self):
        for output in self.pair("dtestsrq", "-b", 256, "-c", 4, "-B", 5, "-t", 3, "-v"):
            self.assertIn("ALL 4 CONNECTED", output)
            self.assertEqual(output.count("message arrived"), 4 * 5 * 3)
            self.assertGreater(output.count("SRQ post receive"), 4 * 5 * 3)
            self.assertEqual(output.count("Async event 0x8003 received"), 4)
            self.assertIn("DAPL RC SRQ Test Complete", output)

    def dapltest(self, *options):
        server = self.start("dapltest", "-T", "S", "-D", "ref")
        self.wait_for_port(DAPLTEST_PORT, server)
        to_server = ["-s", "127.0.0.1", "-D", "ref"]
        client = self.finish(self.start("dapltest", *options[:2], *to_server, *options[2:]))
        self.finish(self.start("dapltest", "-T", "Q", *to_server))
        outputs = client, self.finish(server)
        for output in outputs:
            self.assertNotRegex(output, TROUBLE)
        return outputs

    def test_dapltest_transactions_with_data_validation(self):
        # dapltest pads the segments of its buffers, and misjudges RDMA unless they need no padding.
        client, server = self.dapltest(
            "-T", "T", "-i", 200, "-t", 2, "-w", 2, "-V", "client", "SR", 1024, 3,
            "server", "RW", 69632, 2, "client", "RR", 4096, 2, "server", "SR", 256, 1)
        for kind in ["Send", "Recv", "RDMA Read", "RDMA Write"]:
            self.assertRegex(client, rf"Total {kind} *: +[1-9]")
        self.assertIn("Transaction Test Finished for this client", server)

    def test_dapltest_performance(self):
        for operation in ["RW", "RR"]:
            with self.subTest(operation):
                client, server = self.dapltest("-T", "P", "-i", 100, operation, 65536, 2)
                self.assertIn(f"raw: {operation}, 100, 65536, 2,", client)
                self.assertIn("Finished performance test", server)
