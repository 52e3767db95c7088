"""Runs of the program side by side, with their progress on a terminal."""

import sys
from concurrent.futures import ThreadPoolExecutor
from typing import Callable, Sequence, TypeVar

# Much of a run is spent waiting for what is late or never comes, so more run than there are jobs.
RUNS_PER_JOB = 3

Done = TypeVar("Done")


def show_progress(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r\x1b[K{text}", end="", file=sys.stderr, flush=True)


def side_by_side(what: str, tasks: Sequence[Callable[[], Done]], jobs: int) -> list[Done]:
    pool = ThreadPoolExecutor(jobs * RUNS_PER_JOB)
    try:
        done = []
        for number, future in enumerate([pool.submit(task) for task in tasks], 1):
            show_progress(f"{what} {number} of {len(tasks)}")
            done.append(future.result())
        return done
    finally:
        show_progress("")
        pool.shutdown(cancel_futures=True)
