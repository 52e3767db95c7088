"""The command line of `plugfest selfcheck`."""

import argparse
import os
from typing import Iterator

from reports import cli

from . import output, program
from .search import Search

# The last is the only one on which immediate data both uses up a receive and waits for one.
REFERENCES = ["dat:ref", "ofi:ref", "ofi:ref,ep=rdm", "ofi:ref,env.FI_REF_RX_CQ_DATA=1"]


def arguments() -> argparse.Namespace:
    parser = cli.parser(
        "selfcheck", "Runs each case against the seeded faults that it names, and fails if one "
        "goes uncaught or a case that judges names none.", """
  plugfest selfcheck
  plugfest selfcheck --impl ofi:tcp,ep=msg cases/lmr-free""")
    parser.add_argument("--impl", action="append", default=[], metavar="IMPL",
                        help="seed the faults over this; by default the reference, and for what "
                        "it lacks the other implementations of this machine")
    parser.add_argument("-j", dest="jobs", type=cli.positive, default=os.cpu_count() or 1,
                        metavar="N", help="how many processors to keep busy (default: all)")
    parser.add_argument("cases", nargs="*", metavar="CASE|DIR", help="by default, the whole suite")
    return parser.parse_intermixed_args()


def default_implementations(search: Search) -> Iterator[str]:
    yield from REFERENCES
    # Looking for the others takes a while.
    if search.uncaught():
        yield from (impl for impl in program.implementations()
                    if impl.partition(",")[0] not in REFERENCES)


def main() -> int:
    args = arguments()
    cases = program.cases(args.cases)
    search = Search(cases, program.faults(), args.jobs)
    for impl in args.impl or default_implementations(search):
        search.try_on(impl)

    lines = [line for case in cases for line in output.case_lines(case, search, bool(args.impl))]
    if not args.cases:
        lines += output.unnamed_lines(cases, search)
    output.print_tap(lines)
    print("#", output.summary(lines, cases))
    for impl, problem in search.problems.items():
        cli.say(f"{impl} cannot be used: {problem}")

    if not all(line.ok for line in lines):
        return cli.EXIT_FAILED
    if (args.impl and search.problems) or (search.trials and all(line.skip for line in lines)):
        return cli.EXIT_ERROR
    return cli.EXIT_OK


if __name__ == "__main__":
    cli.run(main)
