"""Prints each of the runner's speed targets beside its measured figure. docs/speed.md explains."""

import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any, Callable, NamedTuple, Union

from . import ofi_pingpong

ROOT = Path(__file__).resolve().parent.parent
TCP = "ofi:tcp,ep=msg"
CORE = ["completion-routing", "immediate-data", "lmr-free", "page-alignment"]
ROUNDS = 5
# Runs of the same tool differ by far more than the 5% that is in question.
TRANSFER_ROUNDS = 15

Word = Union[str, Path]


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def row(what: str, figure: str, target: str = "", met: bool = True) -> None:
    print(f"{what:52}{figure:30}{target:16}{'' if not target else 'met' if met else 'MISSED'}",
          flush=True)


class Bench:
    def __init__(self, build: Path, scratch: Path) -> None:
        self.build, self.scratch = build, scratch

    def cost(self, *arguments: Word) -> Cost:
        start = time.perf_counter()
        child = subprocess.Popen([self.build / "plugfest", *arguments], stdout=subprocess.DEVNULL,
                                 stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode not in (0, 1, 3):
            sys.exit(f"plugfest {arguments[0]} ended with status {child.returncode}")
        return Cost(time.perf_counter() - start, usage.ru_maxrss / 1024)

    def document(self, command: str, *arguments: Word) -> Any:
        self.cost(command, "--json", self.scratch / "result.json", *arguments)
        return json.loads((self.scratch / "result.json").read_text())

    def small_cases(self) -> list[float]:
        results = self.document("run", "--impl", TCP, "--variant", "first", *CORE)["results"]
        return [each["duration_ms"] for each in results if each["verdict"] == "pass"]

    def small_case(self) -> None:
        before = os.environ.get("BEFORE")
        floors: list[float] = []
        cases: list[float] = []
        earlier: list[float] = []
        for _ in range(ROUNDS):
            floors += map(float, subprocess.check_output([self.build / "bench/floor"]).split())
            cases += self.small_cases()
            earlier += Bench(Path(before).resolve(), self.scratch).small_cases() if before else []
        floor, case = statistics.median(floors), statistics.median(cases)
        row("Median small case on tcp, against the floor",
            f"{case:.2f} / {floor:.2f} ms = {case / floor:.2f}", "2.0 or less", case <= 2 * floor)
        if earlier:
            was = statistics.median(earlier)
            row("  against that of the build BEFORE",
                f"{case:.2f} / {was:.2f} ms = {case / was:.2f}", "1.0 or less", case <= was)

    def reference(self) -> None:
        seconds = self.cost("run", "-j2").seconds
        row("The whole suite on the reference, -j2", f"{seconds:.1f} s", "under 10 s", seconds < 10)
        one = 1000 * statistics.median(
            self.cost("run", "--variant", "first", "lmr-free/remote-write").seconds
            for _ in range(21))
        row("One case on the reference, start to exit", f"{one:.1f} ms", "under 30 ms", one < 30)

    def parallel(self) -> None:
        run = "run", "--impl", TCP, "--repeat", "3", "page-alignment", "immediate-data"
        rounds = [(self.cost(*run, "-j1").seconds, self.cost(*run, "-j2").seconds,
                   self.cost("run", "--impl", TCP, "--probe").seconds,
                   self.floor_time(1), self.floor_time(2)) for _ in range(ROUNDS)]
        medians: list[float] = [statistics.median(each) for each in zip(*rounds)]
        one, two, start, alone, together = medians
        possible = 2 * alone / together
        row("Two floors at once against one", f"{possible:.2f}")
        row("-j2 against -j1 on tcp", f"{one:.2f} / {two:.2f} s = {one / two:.2f}",
            f"{0.9 * possible:.2f} or more", one / two >= 0.9 * possible)
        row("  the same, less the time to load libfabric", f"{(one - start) / (two - start):.2f}")

    def floor_time(self, width: int) -> float:
        """The mean milliseconds of a round, with that many floors running."""
        floors = [subprocess.Popen([self.build / "bench/floor", "500"], stdout=subprocess.PIPE)
                  for _ in range(width)]
        return statistics.mean(float(line) for floor in floors
                               for line in floor.communicate()[0].split())

    def everything(self) -> None:
        seconds = self.cost("run", "--all", f"-j{os.cpu_count()}").seconds
        row("Every implementation here, as make run", f"{seconds:.0f} s", "under 300 s",
            seconds < 300)

    def loading(self) -> None:
        originals = sorted((ROOT / "cases").rglob("*.yaml"))
        for count in len(originals), 10 * len(originals), 10000:
            folder = self.scratch / f"copies-{count}" / "cases"
            folder.mkdir(parents=True)
            for number in range(count):
                shutil.copy(originals[number % len(originals)], folder / f"{number}.yaml")
            cost = min(self.cost("list", folder) for _ in range(2))
            row(f"Loading and checking {count:,} case files",
                f"{cost.seconds:.2f} s, {cost.megabytes:.0f} MiB",
                "under 2 s" if count == 10000 else "", cost.seconds < 2)

    def round_trips(self) -> None:
        """A launcher that copies the runner's requests counts them."""
        log = self.scratch / "requests"
        tap = f"""via=sh -c 'tee {log} | "$@"' sh"""
        document = self.document("run", "--impl", f"ref,{tap}", "--variant", "first", *CORE)
        cases = sum(each["verdict"] != "skip" for each in document["results"])
        row("Requests per case; set-up's share a round trip",
            f"{len(log.read_text().splitlines()) / cases:.0f}")

    def transfer_time(self, impl: str, size: str) -> float:
        """As fi_pingpong gives it: the mean, with the client and the server pinned alike."""
        processors = sorted(os.sched_getaffinity(0))
        document = self.document("bench", "--impl", f"{impl},wrap=taskset -c {processors[-1]}",
                                 "--peer", f"{impl},wrap=taskset -c {processors[0]}",
                                 "--seconds", "0.2", "--variant",
                                 f"size={size},inject=if-small,misalign=0,reply=fixed",
                                 "round-trip")
        measurement = document["measurements"][0]
        if "figures" not in measurement:
            sys.exit(f"no figure for {impl} at {size}: {measurement['message']}")
        return float(measurement["figures"][0]["mean"]) / 2000

    def operations(self) -> None:
        for provider, endpoint, round_trips in ("tcp", "msg", 20000), ("shm", "rdm", 200000):
            for label, size, share in ("64", 64, 1), ("1MiB", 1 << 20, 100):
                pairs = [(self.transfer_time(f"ofi:{provider},ep={endpoint}", label),
                          ofi_pingpong.measure(provider, {}, size, round_trips // share, endpoint))
                         for _ in range(TRANSFER_ROUNDS)]
                ours = statistics.median(pair[0] for pair in pairs)
                theirs = statistics.median(pair[1] for pair in pairs)
                # Bandwidth is the inverse of this time, so 5% below it is a ratio of 1/0.95.
                limit = 1.05 if size == 64 else 1 / 0.95
                row(f"Time per transfer against fi_pingpong, {provider}, {label}",
                    f"{ours:.2f} / {theirs:.2f} us = {ours / theirs:.2f}", "1.05 or less",
                    ours <= limit * theirs)

    def crowd_rate(self, impl: str) -> float:
        said = self.document("run", "--impl", impl, ROOT / "bench/crowd.yaml")["results"][0]
        done = re.search(r"(\d+) arrived, in (\d+) us", said["message"])
        if not done:
            sys.exit(f"no figure for a crowd on {impl}: {said['message']}")
        return 1e6 * int(done[1]) / int(done[2])

    def stream_rate(self, impl: str) -> float:
        figures = self.document("bench", "--impl", impl, "--seconds", "0.3", "--variant", "first",
                                "stream")["measurements"][0]["figures"][0]
        return float(1e9 * figures["operations"] / figures["mean"])

    def crowd(self) -> None:
        for impl in TCP, "ofi:shm,ep=rdm":
            pairs = [(self.crowd_rate(impl), self.stream_rate(impl)) for _ in range(ROUNDS)]
            crowd, stream = (statistics.median(rates) / 1000 for rates in zip(*pairs))
            row(f"A crowd's messages against a stream's, {impl[4:7]}",
                f"{crowd:.0f} / {stream:.0f} k/s = {crowd / stream:.2f}", "0.5 or more",
                crowd >= stream / 2)

    def exploring_rate(self, seed: int) -> float:
        figures = self.document("explore", "--impl", TCP, "--seed", str(seed), "--seconds", "30",
                                "-o", self.scratch / "found")["results"][0]["explored"]
        return float(figures["transfers"] / figures["seconds"])

    def exploring(self) -> None:
        pairs = [(self.exploring_rate(seed),
                  1e6 / ofi_pingpong.measure("tcp", {}, 64, 20000, "msg"))
                 for seed in range(3)]
        ours, theirs = (statistics.median(rates) / 1000 for rates in zip(*pairs))
        row("fi_pingpong's transfers to each of explore's",
            f"{theirs:.0f} / {ours:.1f} k/s = {theirs / ours:.1f}", "25 or less",
            theirs <= 25 * ours)


PARTS: dict[str, Callable[[Bench], None]] = {
    "small-case": Bench.small_case, "reference": Bench.reference, "parallel": Bench.parallel,
    "loading": Bench.loading, "round-trips": Bench.round_trips, "operations": Bench.operations,
    "crowd": Bench.crowd, "exploring": Bench.exploring, "everything": Bench.everything,
}


def main(build: str, *names: str) -> None:
    if unknown := set(names) - set(PARTS):
        sys.exit(f"no such part: {', '.join(unknown)}; there are {', '.join(PARTS)}")
    os.environ["PATH"] += ":/usr/sbin:/sbin"
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    with tempfile.TemporaryDirectory() as scratch:
        for name in names or PARTS:
            PARTS[name](Bench(Path(build).resolve(), Path(scratch)))


if __name__ == "__main__":
    main(*sys.argv[1:])
