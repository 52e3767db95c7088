"""certify, and verify against each way of tampering with a bundle."""

import hashlib
import itertools
import json
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path
from unittest import mock

from reports.certification import editions, release
from tests import support
from tests.reports.samples import CASE, FAULTY, ReportTest, first

SMALL_LEVEL = f"""
    format: 1
    title: One case
    api: dat
    needs: [rdma-write, rdma-read, zone-regions, virtual-addressing]
    cases: [{CASE}]
    """


class Levels(ReportTest):
    def test_the_reference_meets_its_levels(self):
        for level, impl in [("dat-core", "dat:ref"), ("ofi-msg-rma", "ofi:ref,ep=msg"),
                            ("ofi-rdm-rma", "ofi:ref,ep=rdm")]:
            with self.subTest(level):
                bundle = self.folder / level
                output = self.command("certify", "--level", level, "--impl", impl, "-o", bundle)
                self.assertIn(f"{impl} is certified for {level}-2", output)
                self.assertIn("valid", self.command("verify", bundle))

    def test_a_stock_provider_misses_the_connectionless_level_by_its_known_fault_alone(self):
        """impls/known/ has this fault of libfabric 1.17."""
        output = self.command("certify", "--level", "ofi-rdm-rma-1", "--impl",
                              "ofi:sockets,ep=rdm", "-o", self.folder / "bundle", status=1)
        self.assertEqual({line.split()[0] for line in output.splitlines()[1:-1]},
                         {"messages/truncation"}, output)

    def test_every_mandatory_case_runs_on_what_its_level_demands(self):
        for file in (support.ROOT / "levels").glob("*.yaml"):
            level = json.loads(self.command("yaml", file))["value"]
            listed = json.loads(self.command("list", "--json", *level["cases"]))["cases"]
            # libfabric leaves the mode of addressing to the provider.
            modes = ["virtual", "offset"] if level["api"] == "ofi" else ["virtual"]
            for case, mode in itertools.product(listed, modes):
                granted = {level["api"], *level["needs"], f"{mode}-addressing"}
                with self.subTest(level=file.name, case=case["id"], mode=mode):
                    self.assertTrue(case["judges"])
                    self.assertTrue(any(map(granted.issuperset, case["variant_needs"].values())))

    def test_a_later_version_asks_for_no_less(self):
        for file in (support.ROOT / "levels").glob("*-2.yaml"):
            first, second = (json.loads(self.command("yaml", file.with_name(name)))["value"]
                             for name in (file.name.replace("-2", "-1"), file.name))
            listed = [*second["cases"], *second["where-declared"], *second.get("conditional", ())]
            self.assertEqual(len(listed), len(set(listed)))
            self.assertLessEqual(set(first["cases"]), set(second["cases"]))
            self.assertLessEqual(set(first["conditional"]), set(listed))

    def test_a_release_has_its_editions(self):
        with mock.patch.dict(os.environ, PLUGFEST=str(support.PLUGFEST)):
            record, version = editions.read_record(), release.version()
            self.assertLessEqual(set(record["released"]),
                                 {entry["version"] for entry in record["editions"]})
            self.assertTrue(
                version in record["released"] or release.entries_for(version) == [
                    entry for entry in record["editions"] if entry["version"] == version],
                f"levels/editions.json lacks the editions of {version}. If it has gone out, add it "
                "to `released` there; if not, run `make editions`")

    def test_bad_usage_is_refused_before_anything_runs(self):
        self.write("mine/notes.txt", "not a bundle")
        for options, complaint in [
                (["--level", "gold"], "unknown level 'gold'; there are dat-core-1"),
                (["--impl", "nonsense"], "no implementation"),
                (["--sign", self.folder / "absent"], "no such key"),
                (["-o", self.folder / "mine"], "holds other files")]:
            self.assertIn(complaint, self.command(
                "certify", "--level", "dat-core", "--impl", "ref", "-o", self.folder / "bundle",
                *options, status=2))
        self.assertFalse((self.folder / "bundle").exists())
        self.assertIn("No such file", self.command("verify", self.folder / "bundle", status=2))


class Stored(ReportTest):
    """Bundles that releases wrote. They are never written again."""

    def test_each_verifies_and_its_results_open(self):
        bundles = sorted((support.ROOT / "tests/reports/stored").glob("*.tar.gz"))
        self.assertTrue(bundles)
        record = (support.ROOT / "levels/editions.json").read_text()
        for bundle in bundles:
            with self.subTest(bundle.name), tarfile.open(bundle) as archive:
                self.assertIn("valid: ref meets", self.command("verify", bundle))
                edition = archive.extractfile("edition.json").read()
                self.assertIn(hashlib.sha256(edition).hexdigest(), record)
                report = self.report(json.load(archive.extractfile("result.json")))
                self.assertIn("lmr-free", (report / "index.html").read_text())


class Installation:
    """A copy of the build with a small level, whose cases and rules a test may alter."""

    def __init__(self, folder):
        self.program = Path(folder, "plugfest")
        self.share = Path(folder, "share/plugfest")
        for part in "reports", "spec-refs", "levels", "cases":
            shutil.copytree(support.ROOT / part, self.share / part,
                            ignore=shutil.ignore_patterns("out"))
        shutil.copy(support.PLUGFEST, self.program)
        Path(folder, "lib").symlink_to(support.BUILD / "lib")
        for level in self.share.glob("levels/*.yaml"):
            if level.stem != "dat-core-1":
                level.unlink()
        (self.share / "levels/small-1.yaml").write_text(SMALL_LEVEL)

    def __call__(self, *arguments):
        return subprocess.run([self.program, *arguments], cwd=self.share, text=True,
                              stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                              stderr=subprocess.STDOUT)

    def record_editions(self, released=()):
        """Returns the exit status and the record's entries."""
        record = self.share / "levels/editions.json"
        record.write_text(json.dumps({**json.loads(record.read_text()), "released": released}))
        done = subprocess.run([sys.executable, "-B", "-m", "reports.certification.release"],
                              cwd=self.share, env={"PLUGFEST": self.program}, capture_output=True)
        return done.returncode, json.loads(record.read_text())["editions"]

    def certify(self, bundle, *options):
        return self("certify", "--level", "small", "--impl", "ref", "-o", bundle, *options)


def edit(path, old, new):
    text = path.read_text()
    assert old in text, f"{path} lacks {old}"
    path.write_text(text.replace(old, new, 1))


class Bundles(support.Scratch):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.shared = Path(folder.name)
        cls.plugfest = Installation(cls.shared / "installation")
        for name in "vendor", "stranger":
            subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", cls.shared / name],
                           check=True)
        cls.signers = cls.shared / "allowed_signers"
        cls.signers.write_text(f"certs@example.org {(cls.shared / 'vendor.pub').read_text()}")
        for name, options in ("plain", []), ("signed", ["--sign", cls.shared / "vendor"]):
            done = cls.plugfest.certify(cls.shared / name, *options)
            assert done.returncode == 0, done.stdout

    def setUp(self):
        super().setUp()
        self.bundle = self.folder / "bundle"

    def copy(self, name="plain"):
        shutil.rmtree(self.bundle, ignore_errors=True)
        shutil.copytree(self.shared / name, self.bundle)

    def certify(self, *options, status, plugfest=None):
        done = (plugfest or self.plugfest).certify(self.bundle, *options)
        self.assertEqual(done.returncode, status, done.stdout)
        return done.stdout

    def verify(self, *options, status=0):
        done = self.plugfest("verify", self.bundle, *options)
        self.assertEqual(done.returncode, status, done.stdout)
        return done.stdout

    def assert_refused(self, why, *options):
        self.assertRegex(self.verify(*options, status=1), f"REFUSED\n(.*\n)*.*{why}")

    def reseal(self, **changes):
        """What a forger who has read the docs does after an edit."""
        manifest = json.loads((self.bundle / "manifest.json").read_text())
        for name in manifest["files"]:
            manifest["files"][name] = hashlib.sha256((self.bundle / name).read_bytes()).hexdigest()
        (self.bundle / "manifest.json").write_text(json.dumps({**manifest, **changes}))

    def forge_results(self, change):
        document = json.loads((self.bundle / "result.json").read_text())
        change(document)
        (self.bundle / "result.json").write_text(json.dumps(document))
        self.reseal()

    def test_the_provider_and_every_setting_are_in_plain_view(self):
        self.certify("--impl", "ref,env.DAPL_TUNED=<yes>", status=0)
        provider = hashlib.sha256((support.PROVIDERS / "libdat-ref.so").read_bytes()).hexdigest()
        page = (self.bundle / "certificate.html").read_text()
        for text, setting in (page, "DAPL_TUNED=&lt;yes&gt;"), (self.verify(), "DAPL_TUNED=<yes>"):
            self.assertIn(provider, text)
            self.assertIn(setting, text)

    def test_it_holds_no_launcher_and_no_credential(self):
        impl = ("ref,via=env SSHPASS=hush-1,env.LICENSE_KEY=hush-2,env.FI_ACME_TOKEN=hush-3,"
                "env.FI_URL=https://me:hush-4@example.org/hush-3,wrap=env TUNED=1 PASSWORD=hush-5")
        for options, status, found in [
                (["--peer", impl.replace("hush-1", "hush-6")], 0, "valid"),
                (["--peer", f"{FAULTY},via=env A=hush-7"], 1, "NOT CERTIFIED"),
                (["--peer", "ref,via=/nonexistent/hush-8"], 3, "NOT CERTIFIED")]:
            with self.subTest(found):
                self.certify("--impl", impl, *options, status=status)
                for file in self.bundle.iterdir():
                    self.assertNotRegex(file.read_text(), "hush|via=|SSHPASS")
                output = self.verify(status=min(status, 1))
                for part in found, "LICENSE_KEY=(withheld)", "example.org", "wrap=env TUNED=1":
                    self.assertIn(part, output)

    def test_an_intact_bundle_that_misses_its_level_is_told_from_an_edited_one(self):
        self.certify("--impl", FAULTY, "--sign", self.shared / "vendor", status=1)
        output = self.verify("--signers", self.signers, status=1)
        self.assertRegex(output, "(?s)NOT CERTIFIED: the bundle is intact and signed, but .* does "
                                 f"not meet small-1.*certs@example.org.*{CASE}")
        self.assertNotRegex(output, "REFUSED|valid")
        self.certify("--impl", FAULTY, status=1)
        edit(self.bundle / "certificate.html", "<h1>Not certified", "<h1>Certified")
        self.reseal()
        self.assert_refused("certificate.html does not follow")

    def test_a_fault_of_the_pair_is_laid_on_neither_side_and_shows_no_level(self):
        self.certify("--peer", "ref,name=other", status=0)
        self.forge_results(lambda document: first(document, "pass").update(
            verdict="fail", blame="unknown"))
        self.assert_refused(r"fail \(a fault of the pair, counted against neither")

    def test_a_gap_that_a_waiver_admits_is_no_pass(self):
        self.write("known.yaml", f"""
            format: 1
            waivers: [{{impl: ref, cases: [{CASE}], rules: [FREE-07], admitted: P, reason: hush}}]
            """)
        profile = self.write("card.yaml", f"format: 1\nimpl: {FAULTY}\nwaivers: [known.yaml]\n")
        self.certify("--impl", profile, status=1)
        self.assertIn("waived, which is not a pass", self.verify(status=1))
        self.assertNotRegex((self.bundle / "result.json").read_text(), "hush|known.yaml")

    def test_the_certificate_says_what_each_rule_rests_on(self):
        self.assertRegex((self.shared / "plain/certificate.html").read_text(),
                         "FREE-07</span></th><td>[^<]*</td><td>must, stated</td>")

    def with_level(self, rest):
        plugfest = Installation(self.folder / "other")
        edit(plugfest.share / "levels/small-1.yaml", f"cases: [{CASE}]",
             f"cases: [lmr-free/zone-in-use]\n    {rest}")
        return plugfest

    def test_a_level_is_not_met_if_its_dead_key_cases_all_skip(self):
        plugfest = self.with_level(f"conditional: [{CASE}]")
        self.certify(status=0, plugfest=plugfest)
        edit(plugfest.share / f"cases/{CASE}.yaml", "  target:",
             "  bystander: {needs: [tagged]}\n  target:")
        self.assertIn("no dead-key rule was judged", self.certify(status=1, plugfest=plugfest))
        self.assertIn("NOT CERTIFIED", plugfest("verify", self.bundle).stdout)

    def test_a_case_is_mandatory_for_one_that_declares_what_it_needs(self):
        plugfest = self.with_level("where-declared: [windows/write-outside, lmr-free/key-in-use]")
        self.certify(status=0, plugfest=plugfest)
        self.assertRegex(self.certify("--peer", "ofi:ref", status=1, plugfest=plugfest),
                         "windows/write-outside .* skipped: ofi:ref does not declare windows")
        self.assertRegex(self.certify("--impl", "ref,fault=window-covers-region", status=1,
                                      plugfest=plugfest), "windows/write-outside .* fail")

    def test_editions_that_never_went_out_are_replaced_and_released_ones_stand(self):
        later = Installation(self.folder / "later")
        edit(later.share / "levels/editions.json", '"version": "0.1.0"', '"version": "0.0.9"')
        _, before = later.record_editions()
        edit(later.share / f"cases/{CASE}.yaml", "1MiB", "2MiB")
        self.assertEqual(later.record_editions(released=[before[-1]["version"]]), (2, before))
        _, after = later.record_editions()
        self.assertEqual((len(after), after[0]["version"]), (len(before), "0.0.9"))
        self.assertNotEqual(after[-1], before[-1])

    def test_with_a_peer_both_roles_are_needed(self):
        self.certify("--peer", "ref,name=other,via=env", status=0)
        self.verify()
        self.forge_results(lambda document: document.update(
            results=[result for result in document["results"] if result["impl"] == "ref"]))
        self.assert_refused("incomplete: no case ran on other with ref")

    def test_the_certificate_says_whether_the_sides_shared_a_host(self):
        self.certify("--peer", "ref,name=other,via=env", status=0)
        self.assertIn("one: both sides shared it", (self.bundle / "certificate.html").read_text())
        self.forge_results(lambda document: document["implementations"]["other"].update(boot="x"))
        self.assert_refused("certificate")

    def test_an_archive_verifies_and_a_cut_one_does_not(self):
        self.bundle = self.folder / "bundle.tar.gz"
        self.certify(status=0)
        self.verify()
        self.bundle.write_bytes(self.bundle.read_bytes()[:2000])
        self.assert_refused("incomplete")
        with tarfile.open(self.bundle, "w:gz") as archive:
            archive.add(self.shared / "plain", "bundle")
        self.verify()

    def test_an_edited_missing_or_added_file(self):
        for name in "result.json", "certificate.html", "level.yaml", "edition.json":
            self.copy()
            with (self.bundle / name).open("a") as file:
                file.write("\n")
            self.assert_refused(f"edited: {name}")
        for name in "result.json", "certificate.html", "level.yaml", "manifest.json":
            self.copy()
            (self.bundle / name).unlink()
            self.assert_refused(f"incomplete: {name} is missing")
        self.copy()
        self.write("bundle/certificate.pdf", "gold level")
        self.assert_refused("certificate.pdf was added")

    def test_a_resealed_certificate_or_level(self):
        self.copy()
        edit(self.bundle / "certificate.html", "One case", "Every case")
        self.reseal()
        self.assert_refused("certificate.html does not follow from the results")
        self.forge_results(lambda document: document["suite"].update(version="0.0.1"))
        self.assert_refused("different suites")
        self.reseal(suite=json.loads((self.bundle / "result.json").read_text())["suite"])
        self.assert_refused("certificate.html does not follow from the results")
        self.copy()
        self.reseal(level="dat-core-1")
        self.assert_refused("altered level")

    def test_resealed_results_that_do_not_meet_the_level(self):
        def verdict(word):
            return lambda document: first(document, "pass").update(verdict=word)

        for change, why in [
                (lambda document: document["results"].pop(), "incomplete: .* lacks 1 of its"),
                (lambda document: document.update(complete=False), "interrupted"),
                (lambda document: document["implementations"]["ref"].pop("library"), "no record"),
                (lambda document: [r.update(verdict="info") for r in document["results"]],
                 "no variant passed"),
                (verdict("skip"), "skipped"), (verdict("xfail"), "waived"),
                (verdict("xpass"), "waived"), (verdict("fail"), "fail"),
                (verdict("error"), "error")]:
            with self.subTest(why):
                self.copy()
                self.forge_results(change)
                self.assert_refused(why)

    def test_a_failed_run_whose_manifest_claims_a_pass(self):
        self.assertIn("NOT certified", self.certify("--impl", FAULTY, status=1))
        self.assertIn("Not certified", (self.bundle / "certificate.html").read_text())
        self.reseal(certified=True)
        self.assert_refused(f"{CASE}.*fail")

    def test_a_seeded_fault_that_no_case_notices_on_either_side(self):
        for side in "--impl", "--peer":
            output = self.certify(side, "ref,fault=data-byte-swapped", status=1)
            self.assertNotIn(CASE, output)
            self.reseal(certified=True)
            self.assert_refused("ran with a seeded fault")

    def test_a_liberty_is_not_the_implementation_as_it_ships(self):
        self.certify("--peer", "ofi:ref,liberty=read-is-passed", status=1)
        self.reseal(certified=True)
        self.assert_refused("ran with a liberty, read-is-passed")

    def test_an_implementation_of_another_kind_or_none(self):
        self.assertIn("small-1 is for dat", self.certify("--impl", "ofi:tcp,ep=msg", status=1))
        self.certify("--impl", "dat:absent0", status=3)
        self.assertIn("incomplete: no case ran", self.verify(status=1))

    def test_a_run_of_altered_cases_rules_or_level(self):
        rules = next(file.relative_to(support.ROOT) for file in
                     sorted(support.ROOT.glob("spec-refs/dat/*")) if "FREE-07:" in file.read_text())
        for number, (file, old, new, why) in enumerate([
                (f"cases/{CASE}.yaml", "expect: memory", "observe: memory", "altered case"),
                (rules, "strength: must", "strength: should", "altered suite"),
                ("levels/small-1.yaml", "rdma-read, ", "", "altered level")]):
            with self.subTest(why):
                altered = Installation(self.folder / str(number))
                edit(altered.share / file, old, new)
                self.certify(status=0, plugfest=altered)
                self.assert_refused(why)

    def test_a_later_release_knows_the_released_editions_and_no_others(self):
        later = Installation(self.folder / "later")
        later.record_editions()
        edit(later.share / f"cases/{CASE}.yaml", "1MiB", "2MiB")
        edit(later.share / "reports/templates/base.css", "{", "{ margin: 1px;")
        self.copy()
        self.assertIn("valid", later("verify", self.bundle).stdout)

        edition = json.loads((self.bundle / "edition.json").read_text())
        dropped = edition["cases"][CASE]["variants"].pop()
        (self.bundle / "edition.json").write_text(json.dumps(edition, indent=1) + "\n")
        self.forge_results(lambda document: document.update(
            results=[result for result in document["results"] if result["variant"] != dropped]))
        self.assertRegex(later("verify", self.bundle).stdout, "REFUSED\n.*is of no release")

        self.certify(status=0, plugfest=later)
        self.assert_refused("altered suite, or a later one")

    def test_a_signature_names_its_signer_and_covers_the_manifest(self):
        self.copy("signed")
        self.assertIn("certs@example.org", self.verify("--signers", self.signers))
        self.assertIn("was not checked", self.verify())
        self.forge_results(lambda document: first(document, "pass").update(duration_ms=0))
        self.assert_refused("the signature does not fit")

    def test_a_signature_that_was_removed_or_is_a_strangers(self):
        self.copy("signed")
        (self.bundle / "manifest.json.sig").unlink()
        self.assert_refused("manifest.json.sig is missing")
        self.reseal(signed=False)
        self.assert_refused("not signed", "--signers", self.signers)
        self.certify("--sign", self.shared / "stranger", status=0)
        self.assert_refused("does not allow", "--signers", self.signers)
