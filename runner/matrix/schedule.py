"""Runs commands side by side, as far as the machines that they need are free."""

import os
import subprocess
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Callable, Collection, Iterable, Mapping, Optional

from reports import program


@dataclass(frozen=True, eq=False)
class Job:
    command: list[str]
    machines: frozenset[str]
    stdout: Path
    stderr: Path
    finish: Callable[[int], None]  # gets the exit status
    after: tuple["Job", ...] = ()  # it waits until these have ended


def start(job: Job) -> "subprocess.Popen[bytes]":
    with job.stdout.open("wb") as stdout, job.stderr.open("wb") as stderr:
        return program.start(job.command, stdout=stdout, stderr=stderr)


def choose(waiting: list[Job], running: Collection[Job],
           capacity: Mapping[str, int]) -> Optional[Job]:
    """Of the jobs that can start, the one whose machines have most left to do."""
    busy = Counter(machine for job in running for machine in job.machines)
    backlog = Counter(machine for job in waiting for machine in job.machines)
    unfinished = {*waiting, *running}
    ready = [job for job in waiting if unfinished.isdisjoint(job.after) and
             all(busy[machine] < capacity.get(machine, 1) for machine in job.machines)]
    if not ready:
        return None
    return max(ready, key=lambda job: sum(backlog[machine] for machine in job.machines))


def run(jobs: Iterable[Job], capacity: Mapping[str, int], limit: Optional[int]) -> None:
    """Returns when all have ended. A machine serves one job at a time, or its `capacity`."""
    waiting = list(jobs)
    running: dict["subprocess.Popen[bytes]", Job] = {}
    try:
        while waiting or running:
            job = None if len(running) == limit else choose(waiting, running.values(), capacity)
            if job:
                waiting.remove(job)
                running[start(job)] = job
                continue
            os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOWAIT)
            for process in [process for process in running if process.poll() is not None]:
                running.pop(process).finish(process.returncode)
    finally:
        for process in running:
            process.terminate()
        for process in running:
            process.wait()
