"""Writes a report's three files."""

from pathlib import Path

from . import markdown, spreadsheet
from .page import render
from .results import Run
from .summary import Summary

TITLE = "RDMA conformance report"


def write_report(run: Run, folder: Path, title: str = TITLE) -> Path:
    """Returns the path of the page."""
    summary = Summary(run)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "report.md").write_text(markdown.render(run, summary, title), encoding="utf-8")
    spreadsheet.write(run, folder / "results.csv")
    page = folder / "index.html"
    page.write_bytes(render.render(run, summary, title))
    return page
