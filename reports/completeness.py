"""What a run lacks, in words for its reader."""

from typing import Iterator

from .results import Run

SHARDS_NAMED = 20


def shard_gap(shards: set[tuple[int, int]]) -> str:
    """Empty if the shards make up a whole, by any one of the ways in which it was split."""
    gaps = []
    for total in sorted({total for _, total in shards}):
        present = {index for index, of in shards if of == total}
        missing = total - len(present)
        first = [str(index) for index in range(1, min(total, len(present) + SHARDS_NAMED) + 1)
                 if index not in present]
        listed = ", ".join(first) + (", ..." if missing > len(first) else "")
        gaps.append("" if not missing else f"shard {listed} of {total} is missing" if missing == 1
                    else f"shards {listed} of {total} are missing")
    return "; ".join(gaps) if all(gaps) else ""


def gaps(run: Run) -> Iterator[str]:
    if not run.complete:
        yield "a run was interrupted, so results are missing"
    lacking: dict[str, list[str]] = {}
    for name, shards in run.shards.items():
        lacking.setdefault(shard_gap(shards), []).append(name)
    for gap, names in lacking.items():
        if gap:
            yield gap if len(names) == len(run.implementations) else f"{gap} for {', '.join(names)}"


def notes(run: Run) -> list[str]:
    """All that a reader must know before the tables, the gravest first."""
    return [*(f"Incomplete: {gap}." for gap in gaps(run)), *run.notes]
