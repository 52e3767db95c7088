"""Writes a report's three files."""

from pathlib import Path

from . import files, markdown, spreadsheet
from .page import render
from .results import Run
from .summary import Summary

TITLE = "RDMA conformance report"


def write_report(run: Run, folder: Path, title: str = TITLE) -> Path:
    """Returns the path of the page."""
    summary = Summary(run)
    folder.mkdir(parents=True, exist_ok=True)
    page = folder / "index.html"
    files.replace_all({
        folder / "report.md": [markdown.render(run, summary, title).encode()],
        folder / "results.csv": [spreadsheet.render(run).encode()],
        page: [render.render(run, summary, title)]})
    return page
