"""Puts the page together: one file that needs nothing else."""

import base64
import hashlib
from html import escape

from ..markup import asset, fill, html
from ..results import Run
from ..summary import Summary, byline
from ..text import count
from . import data, views

SCRIPTS = ("dom.js", "store.js", "results.js", "result.js", "main.js")


def render(run: Run, summary: Summary, title: str) -> bytes:
    script = "\n".join(map(asset, SCRIPTS))
    sizes = (count(len(run.results), "result"), count(len(summary.names), "implementation"))
    return fill(
        "report.html", title=escape(title), byline=escape(" · ".join((*sizes, byline(run)))),
        style=asset("base.css") + asset("report.css"), script=script,
        script_digest=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        overview=html(*views.overview(run, summary)), rules=html(*views.rules(run, summary)),
        implementations=html(*views.implementations(run)), data=html(*data.blocks(run)))
