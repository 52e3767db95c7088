"""tshark, which knows nothing of our code, decodes what the reference puts on the wire."""

import os
import subprocess

from tests.ref.namespace import InNamespace
from tests.support import PLUGFEST, ROOT

MARK_PORT = 9
CASES = ["immediate-data/write-values.yaml", "lmr-free/remote-read.yaml",
         "lmr-free/remote-write.yaml", "lmr-free/remote-atomic.yaml",
         "completion-routing/contexts.yaml"]
# Write, Read Request, Read Response, Send, Terminate, Immediate Data, and the atomics' two.
OPCODES = {0, 1, 2, 3, 7, 8, 10, 11}
PROTOCOLS = {"frame", "eth", "ethertype", "ip", "tcp", "udp", "iwarp_mpa", "iwarp_ddp_rdmap"}


class Capture(InNamespace):
    def setUp(self):
        super().setUp()
        self.capture = self.folder / "run.pcapng"
        self.forget_other_protocols()
        # In this namespace every port is ours.
        self.dumpcap = self.start("dumpcap", "-q", "-i", "lo", "-B", 128, "-w", self.capture,
                                  "-f", f"tcp or udp port {MARK_PORT}")
        self.mark("the-capture-begins")

    def forget_other_protocols(self):
        """tshark guesses protocols from ports and payloads, and ours are arbitrary."""
        known = subprocess.check_output(["tshark", "-G", "protocols"], text=True,
                                        stderr=subprocess.DEVNULL)
        names = {line.split("\t")[2] for line in known.splitlines()}
        self.write("disabled_protos", "".join(f"{name}\n" for name in names - PROTOCOLS))

    def mark(self, text):
        """Sends a datagram until it shows in the file, and with it all that came before."""
        def is_captured():
            self.finish(self.start("bash", "-c", f"echo {text} >/dev/udp/127.0.0.1/{MARK_PORT}"))
            return self.capture.exists() and text.encode() in self.capture.read_bytes()

        self.wait_until(is_captured, self.dumpcap)

    def tshark(self, *options):
        return subprocess.run(
            ["tshark", "-n", "-r", self.capture, "-o", "tcp.reassemble_out_of_order:TRUE",
             *options], env={**os.environ, "WIRESHARK_CONFIG_DIR": str(self.folder)},
            check=True, capture_output=True, text=True, timeout=300).stdout

    def test_a_run_is_mpa_ddp_and_rdmap_with_good_crcs(self):
        self.finish(self.start(PLUGFEST, "run", "--impl", "dat:ref",
                               *(ROOT / "cases" / case for case in CASES)))
        self.mark("the-capture-ends")
        self.dumpcap.terminate()
        self.assertRegex(self.finish(self.dumpcap), r"received/dropped .*: \d+/0 ")

        self.assertEqual(self.tshark("-Y", "_ws.malformed || _ws.expert.severity == error"), "")
        fields = self.tshark("-Y", "iwarp_mpa", "-T", "fields", "-e", "iwarp_rdma.opcode")
        opcodes = [int(opcode, 16) for opcode in fields.replace(",", " ").split()]
        self.assertLessEqual(OPCODES, set(opcodes))
        details = self.tshark("-O", "iwarp_mpa", "-Y", "iwarp_mpa")
        self.assertEqual(details.count("Good CRC"), len(opcodes))
        self.assertNotIn("Bad CRC", details)

        # No byte that TCP carried is left over: the frames and FPDUs account for all of them.
        self.assertEqual(self.total_of_mpa(), self.total_of_tcp())

    def numbers(self, *fields):
        wanted = [option for field in fields for option in ("-e", field)]
        return [[[int(number) for number in cell.split(",") if number] for cell in line.split("\t")]
                for line in self.tshark("-Y", "tcp.len > 0", "-T", "fields", *wanted).splitlines()]

    def total_of_mpa(self):
        rows = self.numbers("iwarp_mpa.pdlength", "iwarp_mpa.ulpdulength")
        frames = sum(20 + size for sizes, _ in rows for size in sizes)
        return frames + sum((size + 5) // 4 * 4 + 4 for _, sizes in rows for size in sizes)

    def total_of_tcp(self):
        """Goes by sequence numbers, so that a retransmission counts once."""
        ends = {}
        for [stream], [port], [start], [size] in self.numbers(
                "tcp.stream", "tcp.srcport", "tcp.seq", "tcp.len"):
            ends[stream, port] = max(ends.get((stream, port), 0), start - 1 + size)
        return sum(ends.values())
