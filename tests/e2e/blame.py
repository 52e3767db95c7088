"""Pairs the reference with a copy of itself that has one seeded fault."""

import re

from tests.support import ROOT, run


def common_faults():
    sources = sorted((ROOT / "impls/faults/common").glob("*.c"))
    return [name for source in sources
            for name in re.findall(r'^    \{"([a-z0-9-]+)",', source.read_text(), re.MULTILINE)]


def blamed(fault, *selection):
    """Runs both directions. By the name of the side, or `unknown`: the findings blamed on it."""
    sides = ["ref,name=sound", f"ref,name=faulty,fault={fault}"]
    findings = {"sound": [], "faulty": [], "unknown": []}
    for impl, peer in sides, sides[::-1]:
        for result in run("--impl", impl, "--peer", peer, "--timeout", 1, *selection).results:
            for finding in [result, *result.get("findings", [])]:
                if finding["blame"]:
                    findings[result.get(finding["blame"], "unknown")].append(
                        f"{result['case']} [{result['variant']}] with {result['impl']} first: "
                        f"{result['message']}")
    return findings
