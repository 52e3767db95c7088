"""plugfest verify: checks a bundle, offline."""

from pathlib import Path
from typing import Optional

from .. import cli, provenance, results
from ..certification import bundle, certificate, decision, editions, levels, signature
from ..certification.bundle import Files, Refusal
from ..results import Run
from ..shape import Json
from ..text import abridged, printable

EXAMPLES = """
  plugfest verify bundle
  plugfest verify acme.tar.gz --signers allowed_signers
"""
# What a reader needs to tell whether this is the product that they have, as they run it.
SHOWN = ("IMPL", "Library", "Provider", "Options", "Environment", "Host")


def check_content(manifest: Json, files: Files) -> tuple[Run, list[str]]:
    """Decides again, by a released edition or else the installed one: why the level is not met."""
    try:
        level = levels.load(manifest["level"])
        run = results.parse(files[bundle.RESULTS], bundle.RESULTS)
    except cli.InputError as error:
        raise Refusal(str(error)) from None
    if files[bundle.LEVEL] != level.file.read_bytes():
        raise Refusal(f"altered level: it is not the {level.name} that this plugfest has")
    if manifest["suite"] != {"version": min(run.versions), "digest": run.digest}:
        raise Refusal("edited: the manifest and the results name different suites")

    subject = decision.Subject(manifest["impl"], manifest["peer"])
    known = editions.released(level, files[bundle.EDITION])
    edition = known or editions.installed(level)
    objections = decision.objections(edition, subject, run)
    if not known and files[bundle.EDITION] != edition.as_file():
        raise Refusal(f"altered suite, or a later one: {bundle.EDITION} is of no release that "
                      f"this plugfest knows; the bundle names {min(run.versions)}", *objections)
    if any(decision.suite_objections(edition, run)):
        raise Refusal(*objections)
    if manifest["certified"] == bool(objections):
        raise Refusal("edited: the manifest says that the level was "
                      + ("met" if objections else "not met"), *objections)
    page = files[bundle.CERTIFICATE]
    if not (certificate.claims_nothing(page) if objections else
            page == certificate.render(edition, subject, run, [])):
        raise Refusal(f"edited: {bundle.CERTIFICATE} does not follow from the results")
    return run, objections


def verify(path: Path, signers: Optional[Path]) -> bool:
    """Whether the level is met. A bundle that is not intact raises Refusal."""
    files = bundle.read(path)
    manifest = bundle.checked_manifest(files)
    signer = signature.check(files[bundle.MANIFEST], files.get(bundle.SIGNATURE), signers)
    run, objections = check_content(manifest, files)

    impl, level = manifest["impl"], manifest["level"]
    state = "intact and signed" if bundle.SIGNATURE in files else "intact"
    missed = f"NOT CERTIFIED: the bundle is {state}, but {impl} does not meet {level}"
    print(printable(f"{path}: " + (missed if objections else f"valid: {impl} meets {level}")))
    rows = [("Signature", signer), ("Finished", run.finished),
            ("Suite", f"plugfest {min(run.versions)}, SHA-256 {run.digest}"),
            ("Peer", manifest["peer"])]
    rows += (row for row in provenance.describe(run.implementations.get(impl, {}))
             if row[0] in SHOWN)
    for label, value in rows:
        for number, line in enumerate(value.split("\n")):
            print(f"  {'' if number else label:<12} {printable(line)}")
    if objections:
        print("Why not", *abridged(objections), sep="\n")
    return not objections


def main() -> int:
    parser = cli.parser(
        "verify", "Checks a bundle of `plugfest certify`, offline. Exits 1 if it was edited, is "
        "incomplete,\ncame from altered cases, a seeded fault or a liberty, or misses its level.",
        EXAMPLES)
    parser.add_argument("bundle", type=Path, metavar="BUNDLE")
    parser.add_argument("--signers", type=Path, metavar="FILE",
                        help="demand a signature by a key in this allowed_signers file")
    arguments = parser.parse_args()
    if arguments.signers and not arguments.signers.is_file():
        raise cli.InputError(f"--signers {arguments.signers}: no such file")
    try:
        met = verify(arguments.bundle, arguments.signers)
    except Refusal as refusal:
        print(f"{arguments.bundle}: REFUSED", *abridged(list(refusal.args)), sep="\n")
        return cli.EXIT_FAILED
    return cli.EXIT_OK if met else cli.EXIT_FAILED


if __name__ == "__main__":
    cli.run(main)
