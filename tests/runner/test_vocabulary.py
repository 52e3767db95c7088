"""Adapters' words are data: they are checked without loading an adapter, and cannot go stale."""

import json
import subprocess

from tests.runner.samples import WRITE, Suite
from tests.support import ROOT, plugfest, run

ADAPTER = """
    #include "impls/adapter.h"
    static const struct pf_host *host;
    static struct pf_status poke(void) {
        host->fact_number(
            "depth", 1);
        return (struct pf_status){PF_SUCCESS};
    }
    static void words(pf_say *say) { say(PF_WORD_STATUS, "ACME_BUSY"); say(PF_WORD_FACT, "row"); }
    static const struct pf_native_step steps[] = {{"poke", "force", poke}, {0}};
    static const struct pf_native_step *const tables[] = {steps, NULL};
    const struct pf_adapter plugfest_adapter = {
        .version = VERSION, .api = "acme", .options = "lane", .native_steps = tables,
        .words = words};
    """


class Vocabulary(Suite):
    def step(self, text):
        return self.case(f"format: 1\ntitle: T\nparties: {{p: {{}}}}\nsteps: [p: {{{text}}}]\n")

    def acme(self, version):
        source = self.write("acme.c", ADAPTER)
        subprocess.run(["cc", "-shared", "-fPIC", f"-I{ROOT}", f"-DVERSION={version}", "-o",
                        self.folder / "adapter-acme.so", source], check=True)
        return {"PLUGFEST_MODULE_PATH": str(self.folder)}

    def assert_refused(self, case, words, **options):
        done = plugfest("lint", case, **options)
        self.assertEqual(done.returncode, 2, done.stdout)
        self.assertIn(words, done.stderr)

    def test_a_misspelt_fact_or_status_is_refused_with_the_nearest_word(self):
        for step, words in [
                ("expect: event, is: ended, facts: {flgas: 1}", "mean 'flags'?"),
                ("expect: event, is: ended, status: IBV_QPS_EER", "mean 'IBV_QPS_ERR'?"),
                ("dat.query: ia, facts: {max_epps: 1}", "mean 'max_eps'?"),
                ("dat.query: ia, status: DAT_INVALID_STAET", "mean 'DAT_INVALID_STATE'?"),
                ("dat.query: ia, status: FI_EINVAL", "unknown status 'FI_EINVAL'"),
                ("ofi.getinfo: x, facts: {max_eps: 1}", "unknown fact 'max_eps'"),
                ("ofi.getinfo: x, status: invlaid", "mean 'invalid'?")]:
            with self.subTest(step):
                self.assert_refused(self.step(f"{step}, rule: T-MUST"), words)

    def test_a_fact_in_another_letter_case_is_judged(self):
        case = self.step("dat.query: ia, facts: {MAX_EPS: {at-least: 1}}, rule: T-MUST")
        self.assertEqual(self.verdicts(run("--impl", "dat:ref", case)), ["pass"])

    def test_reading_cases_loads_no_adapter_and_no_vendors_library(self):
        case = self.case(WRITE)
        for command in ["lint", case], ["list", case], ["explain", "FREE-07"]:
            done = plugfest(*command, env={"LD_DEBUG": "files"})
            self.assertEqual(done.returncode, 0)
            self.assertIn("file=libyaml", done.stderr)
            self.assertNotRegex(done.stderr, r"file=\S*(adapter-|ibverbs|libfabric\.|libdat)")

    def test_an_adapter_without_the_file_is_asked_in_another_process(self):
        env = self.acme(version=1)
        case = self.step("acme.poke: x, force: 1, status: ACME_OWN, facts: {own: 1}, rule: T-MUST")
        done = plugfest("lint", case, env=env)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assert_refused(self.step("acme.poke: x, forse: 1"), "mean 'force'?", env=env)
        self.assertIn("mean 'lane'?", plugfest("run", "--impl", "acme:a,lanes=1", env=env).stderr)

    def test_the_file_has_the_words_of_the_table_and_the_source(self):
        env = self.acme(version=2)
        written = plugfest("vocabulary", "acme", self.folder / "acme.c", env=env).stdout
        self.assertEqual(json.loads(written), {
            "format": 1, "options": ["lane"], "settings": [], "steps": {"poke": ["force"]},
            "facts": ["row", "depth"], "statuses": ["ACME_BUSY"]})
        self.write("adapter-acme.json", written)
        self.write("adapter-acme.so", "With the file beside it, this is not loaded.")
        self.assert_refused(self.step("acme.poke: x, facts: {dept: 1}, rule: T-MUST"),
                            "mean 'depth'?", env=env)
        self.write("adapter-acme.json", "{")
        self.assert_refused(self.case(WRITE), "adapter-acme.json: no vocabulary", env=env)
