"""Who is blamed in a matrix, and what a change of its roster or surroundings does to results."""

import json

from tests import support
from tests.matrix.rosters import MatrixTest

REF = {"impl": "ref"}
DATA = """
    format: 1
    title: A write delivers its immediate value
    parties:
      receiver: {regions: {in: {size: 8, access: [remote-write]}, box: {size: 8}}}
      sender: {regions: {out: {size: 8}}}
    connect: [[sender, receiver]]
    steps:
      - receiver: {receive: arrival, to: box, if: data-consumes-receive}
      - sender: {write: marked, from: out, to: receiver.in, data: 7}
      - receiver: {expect: completion, data: 7, rule: {dat: FREE-07, ofi: OFI-01}}
    """


class Day(MatrixTest):
    def setUp(self):
        super().setUp()
        self.write("cases/basic/write.yaml", DATA)

    def blamed(self):
        return {f"{r['impl']}+{r['peer']}": (r["verdict"], r.get(r["blame"]), r["blame_basis"])
                for r in self.results() if "blame_basis" in r}

    def test_the_other_pairs_tell_where_the_self_pairs_do_not(self):
        """`odd` passes with itself. It is the same code as `good`, which is thus no witness."""
        self.write("known.yaml", """
            format: 1
            waivers: [{impl: "ref,name=good", cases: basic/write, rules: FREE-07, reason: Known.,
                       intermittent: yes}]
            """)
        self.roster({"good": REF, "odd": {**REF, "via": support.go_between("flip_data")},
                     "third": {"impl": "ofi:ref"}}, waivers=["known.yaml"])
        self.matrix(status=1)
        self.assertEqual(self.blamed(), {
            "good+odd": ("fail", "odd", "other-pairs"), "odd+good": ("fail", "odd", "other-pairs"),
            "third+odd": ("fail", None, "undecided"), "odd+third": ("fail", None, "undecided")})

    def test_one_who_is_taken_off_the_roster_counts_until_withdrawn(self):
        odd = {"impl": "ref,fault=data-byte-swapped", "private": "yes"}
        self.roster({"good": REF, "odd": odd})
        self.matrix(status=1)
        self.assertEqual({entry[1:] for entry in self.blamed().values()}, {("odd", "self-pairs")})
        before = self.verdicts()
        self.assertIn("off the roster first", self.matrix("--withdraw", "odd", status=2))
        self.roster({"good": REF})
        self.assertIn("odd has left the roster", self.matrix("--resume", status=1))
        self.assertEqual(self.verdicts(), before)
        document = json.loads((self.day / "result.json").read_text())
        self.assertTrue(document["implementations"]["odd"]["private"])
        self.matrix("--withdraw", "odd")
        self.assertEqual(len(self.results()), 1)
        self.assertEqual(len(list(self.day.glob("earlier/odd-*/*.json"))), 3)

    def test_a_changed_inherited_variable_runs_its_pairs_again(self):
        self.roster({"acme": REF})
        self.matrix()
        self.assertIn("Running 1 pair", self.matrix("--resume", env={"DAT_REF_CRC": "off"}))

    def test_an_odd_reply_costs_only_its_own_pairs(self):
        deep = self.write("deep.json", "[" * 200 + "]" * 200)
        self.roster({"good": REF,
                     "odd": {**REF, "via": support.go_between("describe", "facts.deep", deep)}})
        self.assertIn("odd answer", self.matrix(status=3))
        self.assertEqual((self.pairs("pass"), self.pairs("error")), ({"good+good"}, {"odd+odd"}))
