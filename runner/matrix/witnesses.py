"""Blame by the other pairs, for a failure that neither side has with itself.

A third participant is a witness against a side if it fails with that side, and passes when it takes
that side's place. A twin of either side is no witness: it only repeats a pair that has been tried.
"""

from typing import Iterable, Optional

from reports.shape import Json

SIDES = ("impl", "peer")
REASON = "it also fails with a third implementation, with which the other side passes"
# The verdicts of a result, by which a pair is seen to work and seen not to.
WORKS = ("pass", "xpass")
BREAKS = ("fail", "xfail", "warn")


def code_of(entry: Json) -> object:
    """Twins share this. They would share their faults too, wherever they run."""
    options = entry.get("options", {})
    files = [entry.get(part, {}).get("digest") for part in ("library", "provider")]
    return (entry.get("spec", "").partition(",")[0], files, entry.get("facts", {}).get("firmware"),
            options.get("fault"), options.get("liberty"))


def is_undecided(result: Json) -> bool:
    """Where a side does fail alone, the self-pairs have said all that there is to say."""
    alone = result.get("alone", {}).values()
    return result.get("blame_basis") == "undecided" and not any(v in BREAKS for v in alone)


class Witnesses:
    def __init__(self, documents: Iterable[Json]) -> None:
        self.code: dict[str, object] = {}
        # By case and variant, then by pair: the sides that may be at fault, or none if it works.
        self.suspects: dict[tuple[str, str], dict[tuple[str, str], tuple[str, ...]]] = {}
        for document in documents:
            for name, entry in document["implementations"].items():
                self.code[name] = code_of(entry)
            for result in document["results"]:
                self.note(result)

    def note(self, result: Json) -> None:
        pairs = self.suspects.setdefault((result["case"], result["variant"]), {})
        pair = result["impl"], result["peer"]
        if result["verdict"] in WORKS:
            pairs.setdefault(pair, ())
        elif result["verdict"] in BREAKS and result.get("blame"):
            pairs[pair] = (result["blame"],) if result["blame"] in SIDES else SIDES

    def accused(self, result: Json) -> Optional[str]:
        """The side that some witness speaks against, if none speaks against the other."""
        impl, peer = result["impl"], result["peer"]
        pairs = self.suspects[result["case"], result["variant"]]
        against = set()
        for third, code in self.code.items():
            if code in (self.code[impl], self.code[peer]):
                continue
            with_impl, with_peer = pairs.get((impl, third)), pairs.get((third, peer))
            if "impl" in (with_impl or ()) and with_peer == ():
                against.add("impl")
            if "peer" in (with_peer or ()) and with_impl == ():
                against.add("peer")
        return against.pop() if len(against) == 1 else None

    def decide(self, document: Json) -> Json:
        for result in filter(is_undecided, document["results"]):
            findings = [f for f in result["findings"] if f.get("blame")]
            side = self.accused(result)
            if side and all(finding["blame"] in ("unknown", side) for finding in findings):
                for finding in findings:
                    if finding["blame"] == "unknown":
                        finding.update(blame=side, blame_basis="other-pairs")
                result.update(blame=side, blame_basis="other-pairs", blame_reason=REASON)
                follow_with_waiver(result, side, document["waivers"])
        return document


def follow_with_waiver(result: Json, side: str, waivers: list[Json]) -> None:
    """Either side's waiver covers a failure of the pair; now only that of the one at fault does."""
    waived = [finding for finding in result["findings"] if "waived_by" in finding]
    if "waiver" not in result or not waived:
        return
    if all(side in finding["waived_by"] for finding in waived):
        own = waivers[waived[0]["waived_by"][side]]
        result["waiver"] = {key: own[key] for key in own if key not in ("impl", "state")}
        return
    for entry in result, *waived:
        entry["verdict"] = "fail"
    del result["waiver"]
