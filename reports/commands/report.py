"""plugfest report: result files to HTML, Markdown and CSV."""

from pathlib import Path

from .. import cli, completeness, journal, merge, output, results
from ..disclosure import audience

EXAMPLES = """
  plugfest report result.json -o report
  plugfest report shard-*.json -o report --title 'Nightly'
  plugfest report day/result.json -o for-acme --for acme
  plugfest report day/result.json -o press --public
"""


def load(path: Path, for_others: bool) -> results.Run:
    text = results.read_text(path)
    if not journal.is_journal(text):
        return results.parse_text(text, str(path))
    if for_others:
        raise cli.InputError(f"{path}: a journal does not say who is private; --public and --for "
                             "need a result file")
    return journal.parse_text(text, str(path))


def main() -> int:
    parser = cli.parser(
        "report", "Merges result files into DIR/index.html, which works offline, DIR/report.md\n"
        "and DIR/results.csv. Prints the path of the page.", EXAMPLES)
    add = parser.add_argument
    add("files", nargs="+", type=Path, metavar="RESULT.json",
        help="or a journal; where two have the same result, the later stands")
    add("-o", "--output", required=True, type=Path, metavar="DIR", help="the folder to write")
    add("--for", dest="vendor", metavar="NAME",
        help="as --public, but only the pairs of this implementation, which may be private")
    add("--public", action="store_true",
        help="leave out private participants, and everyone's launchers, hosts, paths and variables")
    add("--title", default=output.TITLE, metavar="TEXT", help="the report's heading")
    arguments = parser.parse_args()

    for_others = arguments.public or arguments.vendor is not None
    run = merge.merge(load(path, for_others) for path in arguments.files)
    if for_others:
        run = audience.for_others(run, arguments.vendor)
    for gap in completeness.gaps(run):
        cli.say(f"the report is incomplete: {gap}")
    print(output.write_report(run, arguments.output, arguments.title))
    return cli.EXIT_OK


if __name__ == "__main__":
    cli.run(main)
