"""The plugfest program, as selfcheck calls it. Any thread may call."""

from dataclasses import dataclass
from functools import cached_property
from typing import Optional, Sequence

from reports import program
from reports.shape import Json

Result = Json


@dataclass(frozen=True)
class Check:
    """A step that judges a rule."""

    line: int
    rules: frozenset[str]
    apis: frozenset[str]  # of those rules; "any" is for all


@dataclass(frozen=True)
class Liberty:
    name: str
    api: str
    clause: str


@dataclass(frozen=True, eq=False)
class Case:
    id: str
    file: str
    catches: tuple[str, ...]
    checks: tuple[Check, ...]
    verbs_only: bool


@dataclass(frozen=True)
class Run:
    api: str
    results: list[Result]
    problem: str  # why the implementation ran no case, if it did not

    def of(self, case: Case) -> list[Result]:
        return self.by_case.get(case.id, [])

    @cached_property
    def by_case(self) -> dict[str, list[Result]]:
        grouped: dict[str, list[Result]] = {}
        for result in self.results:
            grouped.setdefault(result["case"], []).append(result)
        return grouped


def checks_of(case: Json) -> tuple[Check, ...]:
    return tuple(sorted((Check(int(line), frozenset(rules), frozenset(rules.values()))
                         for line, rules in case["checks"].items()), key=lambda check: check.line))


def cases(names: Sequence[str]) -> list[Case]:
    return [Case(case["id"], case["file"], tuple(case["catches"]), checks_of(case),
                 "verbs" in case["needs"])
            for case in program.list_cases(names)["cases"]]


def faults() -> dict[str, set[str]]:
    """The APIs that have each fault."""
    apis: dict[str, set[str]] = {}
    for fault in program.ask("list", "--faults", "--json")["faults"]:
        apis.setdefault(fault["name"], set()).add(fault["api"])
    return apis


def liberties() -> list[Liberty]:
    return [Liberty(liberty["name"], liberty["api"], liberty["clause"])
            for liberty in program.ask("list", "--liberties", "--json")["liberties"]]


def implementations() -> list[str]:
    """Those of this machine, the most capable first."""
    found = program.ask("impls", "--json")["implementations"].values()
    return [impl["spec"] for impl in sorted(
        found, key=lambda impl: -len(impl.get("capabilities", [])))]


def run(impl: str, selection: Sequence[Case], jobs: int, timeout: Optional[int] = None,
        first_only: bool = False) -> Run:
    options = [*(["--timeout", timeout] if timeout else []),
               *(["--variant", "first"] if first_only else [])]
    try:
        document = program.run("--impl", impl, "-j", jobs, *options, "--",
                               *(case.file for case in selection))
    except program.NoResults as error:
        return Run("", [], str(error))
    if not document["complete"]:
        raise KeyboardInterrupt
    results = document["results"]
    problems = [result["message"] for result in results if result["case"] in ("open", "data-path")]
    api = next(iter(document["implementations"].values()))["api"]
    return Run(api, results, problems[0] if problems else "")
