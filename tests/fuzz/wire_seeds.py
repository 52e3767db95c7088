"""Writes a starting corpus for fuzz_wire.c into a folder: one good conversation of each kind."""

import struct
import sys
from pathlib import Path


def fpdu(ulpdu):
    return struct.pack(">H", len(ulpdu)) + ulpdu + bytes(-(2 + len(ulpdu)) % 4 + 4)


def tagged(opcode, stag, offset, payload):
    return fpdu(struct.pack(">BBIQ", 0xC1, 0x40 | opcode, stag, offset) + payload)


def untagged(opcode, queue, msn, payload, stag=0):
    return fpdu(struct.pack(">BBIIII", 0x41, 0x40 | opcode, stag, queue, msn, 0) + payload)


WRITE = tagged(0, 0, 30, bytes(range(70)))
READS = b"".join(untagged(1, 1, msn, struct.pack(">IQIIQ", 9, 0, 135, 2, 0))
                 for msn in range(1, 12))
ANSWERS = (WRITE + tagged(2, 0x80000001, 0, bytes(43))
           + untagged(11, 3, 1, struct.pack(">IQ", 2, 5))
           + tagged(2, 0x80000003, 0, b"") + tagged(2, 0x80000004, 0, b""))
STREAMS = [
    WRITE + untagged(8, 0, 1, struct.pack(">II", 7, 70)) + untagged(4, 0, 2, b"bye", stag=1),
    untagged(8, 0, 1, struct.pack(">II", 7, 1 << 31))
    + b"".join(untagged(3, 0, msn, b"hello") for msn in range(2, 6)),
    READS,
    untagged(10, 1, 1, struct.pack(">IIIQQQQQ", 2, 1, 0, 40, 1, 2, 0, 4)),
    ANSWERS,
    WRITE + untagged(7, 2, 1, struct.pack(">HHH", 0x0100, 0xC000, 46) + READS[2:48]),
]
START = (b"MPA ID Req Frame" + struct.pack(">BBHHH", 0x10, 2, 6, 0xC004, 4) + b"hi"
         + untagged(3, 0, 1, b""))


def write_seeds(folder):
    folder.mkdir(parents=True, exist_ok=True)
    for number, stream in enumerate(STREAMS):
        for options, piece in [(0x19, 0), (0x3F, 50)]:
            (folder / f"seed-{number}-{piece}").write_bytes(bytes([options, piece]) + stream)
    (folder / "seed-start").write_bytes(bytes([0x10, 16]) + START + WRITE)


if __name__ == "__main__":
    write_seeds(Path(sys.argv[1]))
