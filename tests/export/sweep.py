"""Exports the simplest failing variant of each waiver and cause, and counts what shows it.

    python3 -m tests.export.sweep stock [IMPL|RESULT-FILE]...    the causes of stock stacks
    python3 -m tests.export.sweep lab RESULT-FILE...             each on one of the stacks with it
    python3 -m tests.export.sweep seeded [K/N]                   every seeded fault, or a share

The first two fail below GOAL, the third if a program accuses the reference without its fault.
Races, which the waivers call intermittent, are tried but not counted. KEEP=DIR keeps the programs.
"""

import json
import os
import re
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from tests.e2e.test_stock_providers import STOCK
from tests.support import ROOT, plugfest, run

GOAL = 0.95
TIMEOUT = 1


class Subject(NamedTuple):
    impls: tuple  # the first on which the case fails is taken
    case: str
    variant: str = ""
    race: bool = False


def is_race(waiver):
    """Whether the entry that begins on the waiver's line says `intermittent`."""
    lines = (ROOT / waiver["file"]).read_text().splitlines()[waiver["line"] - 1:]
    return "intermittent: yes" in re.split(r"\n  - ", "\n".join(lines))[0]


def results_of(source):
    return (json.loads(Path(source).read_text())["results"] if source.endswith(".json") else
            run("--impl", source, "--waivers", ROOT / "impls/known", "-j", 2).results)


def stock_subjects(*sources):
    simplest = {}
    for result in (result for source in sources for result in results_of(source)):
        if result["verdict"] == "xfail" and result["impl"] == result["peer"]:
            race = is_race(result["waiver"])
            weight = (race, result["area"] == "crowds",
                      sum(len(party["calls"]) for party in result["parties"]))
            subject = Subject((result["impl"],), result["case"], result["variant"], race)
            key = result["waiver"]["file"], result["waiver"]["line"], result["cause"]
            simplest[key] = min(simplest.get(key, (weight, subject)), (weight, subject))
    return [subject for _, subject in simplest.values()]


def seeded_subjects(share="1/1"):
    catchers = {}
    for summary in json.loads(plugfest("list", "--json").stdout)["cases"]:
        for fault in summary["catches"]:
            catchers.setdefault(fault, []).append((summary["area"] == "crowds", summary["id"]))
    faces = {"dat": ["dat:ref"], "ofi": ["ofi:ref", "ofi:ref,ep=rdm"]}
    faults = [line.split()[:2] for line in plugfest("list", "--faults").stdout.splitlines()]
    subjects = [Subject(tuple(f"{face},fault={name}" for face in faces[api]),
                        min(catchers[name])[1])
                for name, api in faults if name in catchers]
    index, count = map(int, share.split("/"))
    return subjects[index - 1::count]


def export(subject, folder):
    """The outcome in a word, the IMPL, and the reason or the program's length."""
    for impl in subject.impls:
        target = folder / re.sub(r"\W", "_", f"{impl} {subject.case} {subject.variant}")
        done = plugfest("export", "--impl", impl, "--timeout", TIMEOUT, subject.case, "-o", target,
                        *(["--variant", subject.variant] if subject.variant else []))
        if done.returncode == 0:
            return "shown", impl, f"{len((target / 'repro.c').read_text().splitlines())} lines"
        said = done.stdout.partition("NOT REPRODUCED: ")[2]
        if said:
            outcome = "accusing" if said.startswith("without the seeded") else "missed"
            return outcome, impl, " ".join(said.partition("Wrote ")[0].split())[:300]
        if "nothing fails" not in done.stderr:
            outcome = "refused" if "cannot export" in done.stderr else "broken"
            return outcome, impl, f"{done.stderr.strip()[:300]} (exit status {done.returncode})"
    return "absent", impl, "the case did not fail"


def sweep(subjects, folder):
    """Prints a line for each. Returns the outcomes of those that count."""
    outcomes = []
    with ThreadPoolExecutor(min(os.cpu_count(), 2)) as pool:
        for subject, (outcome, impl, detail) in zip(
                subjects, pool.map(lambda each: export(each, folder), subjects)):
            print(outcome + " (a race)" * subject.race, impl, subject.case, subject.variant or "-",
                  detail, sep="\t", file=sys.stderr, flush=True)
            if not subject.race and outcome != "absent":
                outcomes.append(outcome)
    return outcomes


def main(kind, *words):
    subjects = (seeded_subjects(*words) if kind == "seeded" else
                stock_subjects(*words) if kind == "lab" else
                [subject for source in words or STOCK for subject in stock_subjects(source)])
    with tempfile.TemporaryDirectory() as folder:
        outcomes = sweep(subjects, Path(os.environ.get("KEEP", folder)))
    print(", ".join(f"{outcomes.count(word)} {word}"
                    for word in ("shown", "missed", "refused", "broken", "accusing")))
    enough = outcomes.count("shown") >= GOAL * len(outcomes) > 0
    falls_short = "accusing" in outcomes if kind == "seeded" else not enough
    return int(falls_short or "broken" in outcomes)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
