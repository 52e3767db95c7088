"""Starts a fuzzer's corpus: python3 -m tests.fuzz.reader_seeds case|runner|party FOLDER."""

import json
import shutil
import sys
import tempfile
from pathlib import Path

from tests.support import ROOT, run


def conversation():
    """What the runner asked and what the agent said, in a real run of exchange.yaml."""
    with tempfile.TemporaryDirectory() as folder:
        tap = f"""via=sh -c 'tee {folder}/asked | "$@" | tee {folder}/said' sh"""
        done = run("--impl", f"ref,{tap}", ROOT / "tests/fuzz/exchange.yaml")
        assert done.results[0]["verdict"] == "pass", done.stdout
        asked, said = ([json.loads(line) for line in Path(folder, name).read_text().splitlines()]
                       for name in ("asked", "said"))
    first = next(message["party"] for message in asked if message["op"] == "watch")
    return ([{**message, "party": message["party"] - first + 1} for message in messages
             if message["party"] in (first, first + 1)] for messages in (asked, said))


def write_lines(path, messages):
    path.write_text("".join(json.dumps(each, separators=(",", ":")) + "\n" for each in messages))


def write_seeds(target, folder):
    folder.mkdir(parents=True, exist_ok=True)
    if target == "case":
        for number, path in enumerate(sorted(ROOT.glob("cases/*/*.yaml"))):
            shutil.copy(path, folder / str(number))
        return
    asked, said = conversation()
    if target == "runner":
        write_lines(folder / "said", [{**each, "ended": {"exit": 0, "trace": "1 2 call"}}
                                      if "ended" in each else each for each in said])
    for party in (1, 2) if target == "party" else ():
        write_lines(folder / str(party), [each for each in asked if each["party"] == party])


if __name__ == "__main__":
    write_seeds(sys.argv[1], Path(sys.argv[2]))
