"""The command line of `plugfest selfcheck`."""

import argparse
import os
from typing import Sequence

from reports import cli
from reports.text import printable

from . import output, program
from .liberties import Tolerance, try_liberties
from .program import Case
from .search import Search

REFERENCES = ["dat:ref", "ofi:ref", "ofi:ref,ep=rdm"]
# Only here does immediate data both use up a receive and wait for one.
DEMANDING_REFERENCE = "ofi:ref,env.FI_REF_RX_CQ_DATA=1"


def arguments() -> argparse.Namespace:
    parser = cli.parser(
        "selfcheck", "Tests the suite from both sides: each case must catch the seeded faults "
        "that it names,\nand none may fail under a liberty. Lists the checks that no fault "
        "breaks.", """
  plugfest selfcheck
  plugfest selfcheck --only liberties cases/ordering
  plugfest selfcheck --impl ofi:tcp,ep=msg cases/lmr-free""")
    parser.add_argument("--impl", action="append", default=[], metavar="IMPL",
                        help="wrap this; by default the reference, and for faults that it cannot "
                        "show the other implementations of this machine")
    parser.add_argument("--only", choices=["faults", "liberties"], help="test from one side")
    parser.add_argument("--sample", type=cli.positive, default=1, metavar="N",
                        help="try each liberty on only every Nth case")
    parser.add_argument("--quick", action="store_true",
                        help="with --impl, try a fault on a case's other variants only if the "
                        "first does not catch it")
    parser.add_argument("-j", dest="jobs", type=cli.positive, default=os.cpu_count() or 1,
                        metavar="N", help="how many processors to keep busy (default: all)")
    parser.add_argument("cases", nargs="*", metavar="CASE|DIR", help="by default, the whole suite")
    return parser.parse_intermixed_args()


def seed_faults(search: Search, chosen: Sequence[str], quick: bool) -> None:
    for impl in chosen if quick else []:
        search.try_on(impl, for_checks=False, first_only=True)
    for impl in chosen or REFERENCES:
        search.try_on(impl, for_checks=not (chosen and quick))
    if not chosen:
        search.try_on(DEMANDING_REFERENCE, for_checks=False)
    # Looking for the others takes a while.
    if not chosen and search.open_pairs():
        for impl in program.implementations():
            if impl.partition(",")[0] not in REFERENCES:
                search.try_on(impl, for_checks=False)


def check_faults(args: argparse.Namespace, cases: Sequence[Case],
                 search: Search) -> tuple[list[output.Line], list[str]]:
    """The lines of TAP, and the comments that follow them."""
    seed_faults(search, args.impl, args.quick)
    lines = [line for case in cases for line in output.case_lines(case, search, bool(args.impl))]
    share = output.Share.of(cases, search)
    if not args.cases:
        lines += output.unnamed_lines(cases, search)
    if not args.cases and not args.impl:
        lines.append(share.line())
    return lines, [*output.check_notes(cases, search), str(share)]


def main() -> int:
    args = arguments()
    cases = program.cases(args.cases)
    search = Search(cases, program.faults(), args.jobs)
    lines, notes = ([], []) if args.only == "liberties" else check_faults(args, cases, search)
    nothing_caught = bool(search.trials and lines) and all(line.skip for line in lines)
    tolerances: list[Tolerance] = []
    for impl in args.impl or REFERENCES:
        if args.only != "faults" and impl not in search.problems:
            tolerances += try_liberties(impl, cases, args.sample, args.jobs)
    lines += [line for tolerance in tolerances for line in output.liberty_lines(tolerance)]

    output.print_tap(lines)
    for note in [*notes, output.summary(lines, cases, tolerances)]:
        print("#", printable(note))
    for impl, problem in search.problems.items():
        cli.say(f"{impl} cannot be used: {problem}")

    if not all(line.ok for line in lines):
        return cli.EXIT_FAILED
    if (args.impl and search.problems) or nothing_caught or (
            args.only == "liberties" and all(line.skip for line in lines)):
        return cli.EXIT_ERROR
    return cli.EXIT_OK


if __name__ == "__main__":
    cli.run(main)
