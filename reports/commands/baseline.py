"""plugfest baseline: waivers for today's failures, so that only new ones turn a night red."""

import datetime
import sys
from pathlib import Path

from .. import baseline, cli, files, merge, results
from ..text import count

EXAMPLES = """
  plugfest baseline result.json -o waivers.yaml
  plugfest baseline result.json --reason 'Known in release 3' --expires 2027-06-30 > waivers.yaml
  plugfest run --impl ofi:shm --waivers waivers.yaml
"""


def day(text: str) -> str:
    return datetime.date.fromisoformat(text).isoformat()


def main() -> int:
    parser = cli.parser(
        "baseline", "Writes a waiver for each fail, mismatch and xfail in the results: for those "
        "variants\nand rules only, and for the library's minor version.", EXAMPLES)
    add = parser.add_argument
    add("files", nargs="+", type=Path, metavar="RESULT.json")
    add("-o", "--output", type=Path, metavar="FILE", help="instead of stdout")
    add("--reason", metavar="TEXT", help="instead of each failure's message")
    add("--link", metavar="URL", help="where the failures are tracked")
    add("--expires", type=day, metavar="YYYY-MM-DD", help="the last day on which they hold")
    add("--any-version", action="store_true", help="let them hold for other library versions")
    arguments = parser.parse_args()

    run = merge.merge(map(results.load, arguments.files))
    terms = baseline.Terms(arguments.reason, arguments.link, arguments.expires,
                           arguments.any_version)
    findings = baseline.findings_of(run)
    waivers = [baseline.waiver_for(run, finding, findings[finding], terms)
               for finding in sorted(findings)]
    text = "".join(f"{line}\n" for line in baseline.as_yaml(waivers))
    if arguments.output:
        files.replace(arguments.output, [text])
        print(f"{arguments.output}: {count(len(waivers), 'waiver')}")
    else:
        sys.stdout.write(text)

    left = sum(result.verdict in ("error", *baseline.WAIVED) and not baseline.can_be_waived(result)
               for result in run.results)
    if left:
        cli.say(f"{count(left, 'result')} cannot be waived: errors, or pairs that cannot talk")
    return cli.EXIT_OK


if __name__ == "__main__":
    cli.run(main)
