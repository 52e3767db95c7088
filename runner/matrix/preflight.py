"""Finds out, before any case, what is wrong with each participant."""

import functools
import json
from typing import Iterable, Iterator, Optional

from reports import cli, files, program, results
from reports.shape import Json, Shape
from reports.text import printable

from . import schedule
from .roster import Roster
from .store import Pair, Store

# The default of current kernels. Less cannot hold the larger regions of several cases at once.
LEAST_LOCKED_MEMORY = 8 << 20

# By the runner's word for why it could not open an implementation: ours, and what to try.
PROBLEMS = {
    "unreachable": ("unreachable", "run its via command by hand"),
    "no-agent": ("no agent", "install plugfest there, or give its path as 'agent'"),
    "malformed": ("odd answer", "see that its launcher passes the agent's output on unchanged"),
    "version": ("another version", "install the same plugfest on both"),
    "no-device": ("no device", "see what `plugfest impls` finds there"),
}


def last_words(text: str) -> str:
    return "; ".join(text.strip().splitlines()[-3:]) or "no message"


class Preflight:
    def __init__(self, roster: Roster, store: Store, limit: Optional[int]) -> None:
        self.roster, self.store, self.limit = roster, store, limit
        self.opened: dict[str, Json] = {}
        self.broken: dict[Pair, str] = {}
        self.problems: dict[str, list[str]] = {name: [] for name in roster.participants}

    def machine(self, name: str) -> str:
        """If the roster names none, that of a participant on the same host, or else the host."""
        hosts = {other: entry.get("host") or other for other, entry in self.opened.items()}
        sharing = sorted(other for other in hosts if hosts[other] == hosts[name])
        named = (self.roster.participants[other].machine for other in (name, *sharing))
        return str(next(filter(None, named), hosts[name]))

    def machines(self, pair: Pair) -> frozenset[str]:
        return frozenset(map(self.machine, pair))

    def sides(self, pair: Pair) -> list[object]:
        peer = ["--peer", self.store.profile(pair.peer)] if pair.peer != pair.impl else []
        return ["--impl", self.store.profile(pair.impl), *peer]

    def open_all(self) -> None:
        """Starts every participant's agent and asks what it has."""
        jobs = []
        for name, participant in self.roster.participants.items():
            files.replace(self.store.profile(name), [participant.profile()])
            jobs.append(schedule.Job(
                program.command("impls", "--json", self.store.profile(name)), frozenset(),
                self.store.preflight_file(name, "json"), self.store.preflight_file(name, "log"),
                functools.partial(self.note_opened, name)))
        schedule.run(jobs, {}, self.limit)

    def note_opened(self, name: str, status: int) -> None:
        log = self.store.preflight_file(name, "log").read_text(errors="replace")
        if status == cli.EXIT_USAGE:
            raise cli.InputError(self.roster.participants[name].retrace(
                log.strip().removeprefix("plugfest: "), self.store.profile(name)))
        try:
            entry = json.loads(self.store.preflight_file(name, "json").read_bytes())[
                "implementations"][name]
            Shape(results.IMPLEMENTATION_SHAPE).check(entry, "its agent's answer")
        except (ValueError, KeyError, cli.InputError) as error:
            entry = {"error": last_words(log or str(error))}
        if "error" in entry:
            what, remedy = PROBLEMS.get(entry.get("problem"), ("not opened", "see its log"))
            self.problems[name].append(f"{what}: {entry['error']} ({remedy})")
            return
        self.opened[name] = entry
        limit = entry.get("locked_memory")
        if limit is not None and limit < LEAST_LOCKED_MEMORY:
            self.problems[name].append(
                f"locked-memory limit too low: {limit >> 10} KiB (raise `ulimit -l` for its agent "
                f"to at least {LEAST_LOCKED_MEMORY >> 10})")

    def probe(self, pairs: Iterable[Pair]) -> None:
        """Exchanges one message over each pair, one way round."""
        probes = sorted({Pair(*sorted(pair)) for pair in pairs})
        jobs = []
        for pair in probes:
            path = self.store.preflight_file(pair.stem, "json")
            path.unlink(missing_ok=True)
            jobs.append(schedule.Job(
                program.command("run", "--probe", *self.sides(pair), "--json", path,
                                *self.roster.options),
                self.machines(pair), self.store.preflight_file(pair.stem, "tap"),
                self.store.preflight_file(pair.stem, "log"),
                functools.partial(self.note_probed, pair)))
        schedule.run(jobs, self.roster.capacity, self.limit)
        for name in self.opened:
            self.problems[name] += self.path_problems(name, probes)

    def note_probed(self, pair: Pair, status: int) -> None:
        path = self.store.preflight_file(pair.stem, "json")
        log = self.store.preflight_file(pair.stem, "log").read_text(errors="replace")
        if status == cli.EXIT_USAGE:
            raise cli.InputError(log.strip().removeprefix("plugfest: "))
        if status != cli.EXIT_OK:
            found = results.load(path).results if path.exists() else []
            self.broken[pair] = found[0].message if found else last_words(log)

    def path_problems(self, name: str, probes: list[Pair]) -> Iterator[str]:
        """One that reaches nobody is the likely cause, so its peers are not blamed for it."""
        def reaches_nobody(who: str) -> bool:
            own = [pair for pair in probes if who in pair and pair.impl != pair.peer]
            return all(pair in self.broken for pair in own)

        lost = {pair.peer if pair.impl == name else pair.impl: why
                for pair, why in sorted(self.broken.items()) if name in pair}
        lost = {other: why for other, why in lost.items()
                if other == name or reaches_nobody(name) or not reaches_nobody(other)}
        if lost:
            others = ", ".join("itself" if other == name else other for other in lost)
            why = next(iter(lost.values())).removeprefix("no data path: ")
            yield f"no data path to {others}: {why}"

    def lines(self) -> Iterator[str]:
        width = max(map(len, self.problems))
        for name, problems in self.problems.items():
            entry = self.opened.get(name, {})
            ready = (f"ready: {entry.get('spec', '').partition(',')[0]} on {entry.get('host')}, "
                     f"wire {wire_of(entry)}")
            for line in problems or [ready]:
                yield printable(f"  {name:<{width}}  {line}")


def wire_of(entry: Json) -> object:
    return entry.get("facts", {}).get("wire")
