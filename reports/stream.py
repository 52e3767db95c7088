"""Decodes a JSON object whose one long list would not fit in memory as Python objects."""

import json
import re
from typing import Any, Callable, Iterator

from .shape import DECODER

SPACE = re.compile(r"[ \t\n\r]*")


class Cursor:
    """Walks the punctuation of the outer levels, and leaves every value to the json module."""

    def __init__(self, text: str) -> None:
        self.text, self.at = text, 0

    def peek(self) -> str:
        space = SPACE.match(self.text, self.at)
        self.at = space.end() if space else self.at
        return self.text[self.at:self.at + 1]

    def expect(self, mark: str) -> None:
        """An empty mark is the end of the text."""
        if self.peek() != mark:
            raise json.JSONDecodeError(f"Expecting {mark or 'the end'!r}", self.text, self.at)
        self.at += 1

    def value(self) -> tuple[Any, str]:
        """The next value, and its text."""
        self.peek()
        start = self.at
        value, self.at = DECODER.raw_decode(self.text, start)
        return value, self.text[start:self.at]

    def members(self, opening: str, closing: str) -> Iterator[None]:
        """Stops before each member of a list or an object, which the caller must read."""
        self.expect(opening)
        if self.peek() != closing:
            yield
            while self.peek() == ",":
                self.expect(",")
                yield
        self.expect(closing)


def decode(text: str, long_key: str, shrink: Callable[[Any, str], Any]) -> Any:
    """As json.loads, but an item of the list under `long_key` becomes shrink(item, its text)."""
    cursor = Cursor(text)
    if cursor.peek() != "{":
        return DECODER.decode(text)
    document = {}
    for _ in cursor.members("{", "}"):
        if cursor.peek() != '"':
            cursor.expect('"')
        key = cursor.value()[0]
        cursor.expect(":")
        if key == long_key and cursor.peek() == "[":
            document[key] = [shrink(*cursor.value()) for _ in cursor.members("[", "]")]
        else:
            document[key] = cursor.value()[0]
    cursor.expect("")
    return document
