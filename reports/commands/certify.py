"""plugfest certify: runs a level's cases and writes the bundle."""

import argparse
import json
import sys
from pathlib import Path
from typing import Optional

from .. import cli, document, program, results
from ..certification import bundle, certificate, decision, editions, levels, signature
from ..certification.levels import Level
from ..disclosure.bundled import for_bundle
from ..results import Run
from ..shape import Json
from ..text import abridged, printable

EXAMPLES = """
  plugfest certify --level dat-core --impl ref -o bundle
  plugfest certify --level ofi-msg-rma --impl ofi:acme,ep=msg,provider=./libacme-fi.so \\
      -o acme.tar.gz --sign ~/.ssh/id_ed25519
  plugfest certify --level verbs-rc --impl verbs:acme0,addr=192.0.2.1 \\
      --peer 'verbs:acme0,addr=192.0.2.2,via=ssh second-host' -o bundle
"""


def parse_arguments() -> argparse.Namespace:
    parser = cli.parser(
        "certify", "Runs the mandatory cases of a level and writes a bundle: the results, what was "
        "loaded,\nand a printable certificate. Exits 1 if the level is not met.", EXAMPLES)
    add = parser.add_argument
    add("--level", required=True, metavar="NAME",
        help=f"one of {', '.join(levels.names())}; without the number, the latest version")
    add("--impl", required=True, metavar="IMPL", help="the implementation to certify")
    add("--peer", metavar="IMPL", help="its peer; each case then runs both ways round")
    add("-o", "--output", required=True, type=Path, metavar="BUNDLE",
        help="a folder, or an archive if it ends in .tar, .tar.gz or .tgz")
    add("--sign", type=Path, metavar="KEY", help="sign with this SSH key")
    add("-j", "--jobs", metavar="N", help="as for `plugfest run`")
    add("--timeout", metavar="SECONDS", help="as for `plugfest run`")
    return parser.parse_args()


def run_pair(level: Level, impl: str, peer: Optional[str], arguments: argparse.Namespace) -> Json:
    given = {"--impl": impl, "--peer": peer, "-j": arguments.jobs, "--timeout": arguments.timeout}
    options = [word for option in given.items() if option[1] is not None for word in option]
    try:
        return program.run(*options, *level.case_files(), shown=sys.stdout.isatty())
    except program.NoResults as error:
        cli.say(str(error))
        sys.exit(cli.EXIT_ERROR)


def subject_of(run: Run) -> decision.Subject:
    return decision.Subject(run.results[0].impl, run.results[0].peer)


def run_level(level: Level, arguments: argparse.Namespace) -> bytes:
    documents = [run_pair(level, arguments.impl, arguments.peer, arguments)]
    if not documents[0]["results"]:
        cli.say("the run ended before its first result")
        sys.exit(cli.EXIT_ERROR)
    first = documents[0]["results"][0]
    if first["impl"] != first["peer"] and documents[0]["complete"]:
        documents.append(run_pair(level, arguments.peer, arguments.impl, arguments))
    return "".join(document.joined(documents)).encode()


def contents(edition: editions.Edition, whole: bytes, signed: bool) -> bundle.Files:
    """All is decided from the results that go out, as `verify` will."""
    text = "".join(document.joined([for_bundle(json.loads(whole))])).encode()
    run = results.parse(text, bundle.RESULTS)
    subject = subject_of(run)
    objections = decision.objections(edition, subject, run)
    files = {bundle.RESULTS: text, bundle.LEVEL: edition.level.file.read_bytes(),
             bundle.EDITION: edition.as_file(),
             bundle.CERTIFICATE: certificate.render(edition, subject, run, objections)}
    files[bundle.MANIFEST] = bundle.manifest_for(
        files, level=edition.level.name, **subject._asdict(), certified=not objections,
        signed=signed, suite={"version": min(run.versions), "digest": run.digest})
    return files


def main() -> int:
    arguments = parse_arguments()
    level = levels.load(arguments.level)
    bundle.check_writable(arguments.output)
    if arguments.sign and not arguments.sign.is_file():
        raise cli.InputError(f"--sign {arguments.sign}: no such key")

    whole = run_level(level, arguments)
    run = results.parse(whole, bundle.RESULTS)
    edition = editions.installed(level)
    files = contents(edition, whole, signed=bool(arguments.sign))
    if arguments.sign:
        files[bundle.SIGNATURE] = signature.sign(files[bundle.MANIFEST], arguments.sign)
    bundle.write(arguments.output, files)

    # The user's own terminal gets the errors in full.
    subject = subject_of(run)
    objections = decision.objections(edition, subject, run)
    outcome = "is NOT certified" if objections else "is certified"
    print(printable(f"{subject.impl} {outcome} for {level.name} ({level.title})"),
          *abridged(objections), f"The bundle is {arguments.output}", sep="\n")
    verdicts = {result.verdict for result in run.results}
    if "fail" not in verdicts and ("error" in verdicts or not run.complete):
        return cli.EXIT_ERROR
    return cli.EXIT_FAILED if objections else cli.EXIT_OK


if __name__ == "__main__":
    cli.run(main)
