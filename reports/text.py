"""Small helpers for text that people read."""

import re

# Controls, halves of surrogate pairs, and the marks that reorder text on a screen.
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """One line in which nothing acts on a terminal; such characters appear as escapes."""
    return UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def abridged(lines: list[str], shown: int = 20) -> list[str]:
    """The first lines, indented and fit for a terminal, and how many are left."""
    rest = [f"and {len(lines) - shown:,} more"] if len(lines) > shown else []
    return [f"  {printable(line)}" for line in lines[:shown] + rest]
