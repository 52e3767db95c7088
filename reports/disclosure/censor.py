"""Takes what is known of the participants' machines out of the free text that goes to others."""

import functools
import re
from typing import Collection, Iterable, Iterator, Mapping

from ..shape import Json

WITHHELD = "(withheld)"
# Options that say what was tested, in words that are the suite's or an adapter's own.
PLAIN_OPTIONS = ("ep", "threadsafe", "wire", "fault", "liberty", "needs", "exec", "expendable")
COMMAND_OPTIONS = ("via", "wrap")

# A partition's or a region's key, and the size of one, are settings of a provider.
CREDENTIAL = re.compile(
    r"TOKEN|SECRET|CREDENTIAL|COOKIE|PASS(WORD|WD|PHRASE|CODE)|(?<!BY)PASS(?![A-Z])"
    r"|(?<![A-Z])(?<![^A-Z][PQRLM]_)(?![PQRLM]KEY)[A-Z]*KEYS?(?![A-Z]|_(SIZE|BITS|LEN|COUNT|MAX))"
    r"|(?<![A-Z])(O?AUTH(ORIZATION)?|CREDS?|LICEN[CS]E|PSK|PWD?|PIN|PAT|JWT)(_?\d*$|_(CODE|ID))",
    re.IGNORECASE)
URL_PASSWORD = re.compile(r"://([^/\s]+)@")
ASSIGNMENT = re.compile(r"""([A-Za-z_]\w*)=("[^"]*"|'[^']*'|[^\s"']*)""")
WORD = re.compile(r"[\w.~/+-]+")
# Hiding a value such as 4096 or "error" would spoil the evidence, and so give it away.
COMMONPLACE = re.compile(r"\d*|0x[0-9a-f]+|[a-z]{1,7}")
PLACE = r"""
    \b\w+://[^\s"',)]*                                          # a URI, as libfabric's addresses
  | (?<![\w.)\]/])(?:~\w*|\.\.?)?/[\w.][^\s"',;)]*              # a path
  | (?<![\w.])\d{1,3}(?:\.\d{1,3}){3}(?::\d+)?\b                # IPv4
  | (?<!\w)(?=[\da-f:]*::|(?:[\da-f]+:){3})[\da-f]*:[\da-f:.]*[\da-f]\b   # IPv6, GID, GUID, MAC
  | "[^"\\]*\\[0-7]{3}[^"]*"                                    # a call's bytes: any raw address
  | (?<=\.name=)"[^"]*"                                         # a fabric or a domain, in hints
"""


def is_credential(variable: str) -> bool:
    return bool(CREDENTIAL.search(variable))


def variables_of(entry: Json) -> Iterator[tuple[str, str]]:
    """Those that it inherited, was given, or that a command of its sets."""
    yield from ((name, str(value)) for name, value in entry.get("environment", {}).items())
    for key, value in entry.get("options", {}).items():
        if key.startswith("env."):
            yield key.removeprefix("env."), str(value)
        elif key in COMMAND_OPTIONS:
            yield from ((name, text.strip("\"'")) for name, text in ASSIGNMENT.findall(str(value)))


def credentials_of(entries: Iterable[Json]) -> set[str]:
    """One of under four characters cannot be told from other text."""
    return {secret for entry in entries for name, value in variables_of(entry)
            for secret in ([value] if is_credential(name) else URL_PASSWORD.findall(value))
            if len(secret) >= 4}


def details_of(entry: Json) -> Iterator[str]:
    """The texts that tell where and how an implementation was started."""
    host = entry.get("host", "")
    yield from (host, host.partition(".")[0])
    yield from (entry.get(part, {}).get("path") or "" for part in ("library", "provider"))
    for name, value in variables_of(entry):
        yield from (name, f"{name}={value}", "" if COMMONPLACE.fullmatch(value) else value)
    for key, value in entry.get("options", {}).items():
        if key not in (*PLAIN_OPTIONS, "name") and not key.startswith("env."):
            yield from (str(value), *WORD.findall(str(value)))


def any_of(texts: Iterable[str]) -> str:
    """A pattern, in which a text goes before any that it starts with."""
    return "|".join(map(re.escape, sorted(texts, key=len, reverse=True))) or "(?!)"


class Censor:
    """`shown` has the name by which others know each implementation; any other is withheld.

    A host or a participant can be called by one of the `ordinary` words, which then stays.
    """

    def __init__(self, entries: Mapping[str, Json], shown: Mapping[str, str],
                 ordinary: Collection[str]) -> None:
        details = {text for name, entry in entries.items()
                   for text in (name, entry.get("participant", ""), *details_of(entry))
                   if len(text) > 1 and not text.isdecimal() and text.lower() not in ordinary}
        self.shown = shown
        self.known = re.compile(rf"(?ix:{PLACE})|(?<!\w)(?:{any_of({*details, *shown})})(?!\w)"
                                f"|{any_of(credentials_of(entries.values()))}")
        self.text = functools.lru_cache(maxsize=1 << 16)(self.censored)

    def censored(self, text: str) -> str:
        return self.known.sub(lambda found: self.shown.get(found[0], WITHHELD), text)
