"""Decides which pairs are still to run, runs them, and merges what there is."""

import functools
import itertools
from collections import Counter
from pathlib import Path
from typing import Collection, Iterable, Iterator, Optional

from reports import cli, document, files, program, results
from reports.shape import Json
from reports.summary import in_words
from reports.text import printable

from . import schedule
from .preflight import Preflight, last_words, wire_of
from .roster import Roster
from .store import Pair, Store
from .witnesses import Witnesses


class Matrix:
    def __init__(self, roster: Roster, store: Store, preflight: Preflight) -> None:
        self.roster, self.store, self.preflight = roster, store, preflight
        self.private = {name: entry.private for name, entry in roster.participants.items()}
        self.finished = 0
        self.interrupted = False

    def admit(self, rerun: Collection[str]) -> None:
        """Records who is here. Results of two builds must never stand under one name."""
        for name, entry in self.preflight.opened.items():
            # Results of 0.1.0 name no build, and have been set aside already.
            known = self.store.implementations.get(name, {}).get("build")
            changed = known not in (None, entry["build"])
            if changed and name not in rerun:
                cli.say(f"{name}: its library, provider or options changed, or a variable that it "
                        "inherits; its pairs run again")
            if changed or name in rerun:
                self.store.set_aside(name)
            self.store.implementations[name] = entry
        self.store.save()

    def pairs(self) -> list[Pair]:
        """Every ordered pair that shares a wire, as far as the participants were ever opened.

        Then those that have results all the same, as when one has been taken off the roster.
        """
        entries = {**self.store.implementations, **self.preflight.opened}
        wires = {name: wire_of(entries.get(name, {})) for name in self.roster.participants}
        planned = [Pair(impl, peer) for impl, peer in itertools.product(wires, repeat=2)
                   if impl == peer or (wires[impl] and wires[impl] == wires[peer])]
        return list(dict.fromkeys(planned + self.store.pairs()))

    def departed(self) -> list[str]:
        return sorted({name for pair in self.store.pairs() for name in pair} - set(self.private))

    def can_run(self, pair: Pair) -> bool:
        return all(name in self.preflight.opened for name in pair)

    def job(self, pair: Pair, total: int, after: Iterable[schedule.Job] = ()) -> schedule.Job:
        file = functools.partial(self.store.file, pair)
        file("draft").unlink(missing_ok=True)
        file("journal").touch()
        alone = [self.store.file(Pair(name, name), "journal") for name in pair]
        known = [word for journal in alone if journal != file("journal") and journal.exists()
                 for word in ("--self-pairs", journal)]
        command = program.command(
            "run", *self.preflight.sides(pair), "--journal", file("journal"), "--resume", *known,
            "--json", file("draft"), *self.roster.options, *self.roster.cases)
        return schedule.Job(command, self.preflight.machines(pair), file("tap"), file("log"),
                            functools.partial(self.finish, pair, total), tuple(after))

    def jobs(self, pairs: list[Pair]) -> list[schedule.Job]:
        """A mixed pair waits for its sides' self-pairs, which decide its blame."""
        alone = {pair.impl: self.job(pair, len(pairs)) for pair in pairs if pair.impl == pair.peer}
        mixed = [self.job(pair, len(pairs), (alone[name] for name in pair if name in alone))
                 for pair in pairs if pair.impl != pair.peer]
        return [*alone.values(), *mixed]

    def take_draft(self, pair: Pair) -> Optional[results.Run]:
        """One that cannot be read costs only its pair, whose log says why."""
        draft = self.store.file(pair, "draft")
        if not draft.exists():
            return None
        try:
            run = results.load(draft)
        except cli.InputError as error:
            with self.store.file(pair, "log").open("a") as log:
                print(error, file=log)
            return None
        self.store.publish(pair, results.read_document(draft), self.private)
        draft.unlink()
        return run

    def finish(self, pair: Pair, total: int, status: int) -> None:
        self.finished += 1
        if run := self.take_draft(pair):
            outcome = in_words(Counter(result.outcome for result in run.results))
            errors = [result.message for result in run.results if result.verdict == "error"]
            outcome += f" ({errors[0]})" if errors else ""
        else:
            log = self.store.file(pair, "log").read_text(errors="replace")
            outcome = f"no results, status {status}: {last_words(log)}"
        print(printable(f"  [{self.finished:{len(str(total))}}/{total}] {pair}: {outcome}"))

    def run(self, pairs: list[Pair], limit: Optional[int]) -> None:
        """After a signal or a closed pipe, it returns with what the pairs had finished."""
        try:
            schedule.run(self.jobs(pairs), self.roster.capacity, limit)
        except (KeyboardInterrupt, BrokenPipeError):
            self.interrupted = True
            for pair in pairs:
                self.take_draft(pair)

    def absence(self, pair: Pair) -> Json:
        """The result file of a pair that has none, so that the report shows the gap and why."""
        absent = {name: "; ".join(self.preflight.problems[name]) for name in pair
                  if name not in self.preflight.opened}
        why = "; ".join(f"{name}: {problem}" for name, problem in absent.items())
        entries = {name: self.store.implementations.get(name) or {"error": absent[name]}
                   for name in pair}
        error = {
            "case": "open", "variant": "", "area": "set-up", **pair._asdict(), "repeat": 1,
            "verdict": "error", "rules": [], "violated": [], "blame": None, "duration_ms": 0,
            "message": why or f"the runner left no results; see pairs/{pair.stem}.log"}
        return {
            "complete": bool(absent),
            "implementations": {name: {**entry, "private": self.private[name]}
                                for name, entry in entries.items()},
            "results": [] if self.interrupted and not absent else [error]}

    def documents(self) -> Iterator[Json]:
        for pair in self.pairs():
            found = self.store.document(pair)
            yield self.store.publish(pair, found, self.private) if found else self.absence(pair)

    def write_result(self) -> Path:
        path = self.store.folder / "result.json"
        witnesses = Witnesses(self.documents())
        files.replace(path, document.joined(map(witnesses.decide, self.documents())))
        return path
