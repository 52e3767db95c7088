"""Reads the manual's Markdown."""

import re

from tests.support import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```\n", re.M | re.S)


def page(name):
    return (ROOT / f"docs/{name}.md").read_text()


def prose(text):
    return BLOCK.sub("", text)


def spans(text):
    return re.findall(r"`([^`]+)`", prose(text))


def words(text):
    """Those that are set as code. `ofi.flags` gives both of its parts."""
    return {word for span in spans(text) for word in re.findall(r"\w[\w-]*", span)}


def rows(text):
    """Each row of each table, as its cells by their heads, from left to right."""
    for table in re.findall(r"(?:^\|.*\n)+", prose(text), re.M):
        heads, _, *lines = ([cell.strip() for cell in re.split(r"(?<!\\)\|", line)[1:-1]]
                            for line in table.splitlines())
        for cells in lines:
            assert len(cells) == len(heads), f"a row does not fit its table: {cells}"
            yield dict(zip(heads, cells))


def column(text, *heads):
    return [cell for row in rows(text) for head, cell in row.items() if head in heads]
