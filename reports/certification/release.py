"""`make editions`: records today's editions in levels/editions.json, under this version.

Until the record lists a version as `released`, its editions are replaced each time, so that none
is trusted that never went out.
"""

import json

from .. import cli, files, program
from ..shape import Json
from . import bundle, editions, levels


def version() -> str:
    return str(program.ask("list", "--faults", "--json")["version"])


def entries_for(release: str) -> list[Json]:
    return [{"version": release, "level": level.name,
             "sha256": bundle.digest(editions.installed(level).as_file())}
            for level in map(levels.load, levels.names())]


def main() -> int:
    record, release = editions.read_record(), version()
    if release in record["released"]:
        raise cli.InputError(f"{editions.RECORD}: {release} is released, so its editions stand; "
                             "raise VERSION in mk/config.mk")
    earlier = [entry for entry in record["editions"] if entry["version"] != release]
    record["editions"] = earlier + entries_for(release)
    files.replace(editions.RECORD, [json.dumps(record, indent=2), "\n"])
    return cli.EXIT_OK


if __name__ == "__main__":
    cli.run(main)
