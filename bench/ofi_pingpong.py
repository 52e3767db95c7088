"""Compares the reference's OFI face with libfabric's tcp provider under fi_pingpong.

Each round runs every contender once, in an order that rotates, so that a change in the machine's
load meets them all alike. Server and client have a processor each, and a loopback of their own.
"""

import argparse
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

BASELINE = "tcp"
JUDGED = "ref, CRC off"
LIMIT = 1.25
CONTENDERS: dict[str, tuple[str, dict[str, str]]] = {
    BASELINE: ("tcp", {}),
    JUDGED: ("ref", {"FI_REF_CRC": "0"}),
    "ref, CRC on": ("ref", {"FI_REF_CRC": "1"}),
}
# The name, the bytes and the round trips of one run.
SIZES = [("64 B", 64, 5000), ("1 MiB", 1 << 20, 200)]
CONTROL_PORT = 47592
PATIENCE_SECONDS = 300


def is_listening() -> bool:
    sockets = [line.split() for line in Path("/proc/net/tcp").read_text().splitlines()]
    return any(fields[1].endswith(f":{CONTROL_PORT:04X}") and fields[3] == "0A"
               for fields in sockets)


def measure(provider: str, variables: dict[str, str], size: int, round_trips: int,
            endpoint: str = "msg") -> float:
    """Returns the microseconds per transfer that the client reports."""
    processors = sorted(os.sched_getaffinity(0))
    env = {**os.environ, **variables, "FI_PROVIDER": provider}
    command = ["fi_pingpong", "-p", provider, "-e", endpoint, "-S", str(size),
               "-I", str(round_trips)]
    with subprocess.Popen(["taskset", "-c", str(processors[0]), *command], env=env,
                          stdout=subprocess.DEVNULL) as server:
        try:
            while not is_listening():
                if server.poll() is not None:
                    sys.exit(f"fi_pingpong does not start on {provider}")
                time.sleep(0.01)
            client = subprocess.run(["taskset", "-c", str(processors[-1]), *command, "127.0.0.1"],
                                    env=env, stdout=subprocess.PIPE, text=True, check=True,
                                    timeout=PATIENCE_SECONDS)
            server.wait(PATIENCE_SECONDS)
        finally:
            server.kill()
    heading, row = (line.split() for line in client.stdout.splitlines()[-2:])
    return float(row[heading.index("usec/xfer")])


def compare(label: str, size: int, round_trips: int, rounds: int) -> bool:
    """Prints a row for each contender, and returns whether the judged one is within the limit."""
    names = list(CONTENDERS)
    times: dict[str, list[float]] = {name: [] for name in names}
    for number in range(rounds):
        for name in names[number % len(names):] + names[:number % len(names)]:
            times[name].append(measure(*CONTENDERS[name], size, round_trips))
    medians = {name: statistics.median(runs) for name, runs in times.items()}
    for name, runs in times.items():
        print(f"{label:6} {name:13} {medians[name]:9.2f} {min(runs):9.2f} {max(runs):9.2f} "
              f"{medians[name] / medians[BASELINE]:6.2f}", flush=True)
    return medians[JUDGED] <= LIMIT * medians[BASELINE]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("providers", type=Path, help="the folder that holds libref-fi.so")
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--inside", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1")
    if len(os.sched_getaffinity(0)) < 2:
        parser.error("both sides of fi_pingpong spin, so this needs two processors")
    if not arguments.inside:
        os.execvp("unshare", ["unshare", "--map-root-user", "--net",
                              sys.executable, *sys.argv, "--inside"])
    os.environ["PATH"] += ":/usr/sbin:/sbin"
    os.environ["FI_PROVIDER_PATH"] = str(arguments.providers.resolve())
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)

    print(f"Microseconds per transfer in {arguments.rounds} rounds")
    print(f"{'size':6} {'provider':13} {'median':>9} {'least':>9} {'most':>9} {'ratio':>6}")
    within = all([compare(*size, arguments.rounds) for size in SIZES])
    print(f"{JUDGED}: {'within' if within else 'NOT within'} {LIMIT} times {BASELINE}")
    return 0 if within else 1


if __name__ == "__main__":
    sys.exit(main())
