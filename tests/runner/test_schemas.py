"""The published schemas accept what plugfest ships and writes, and refuse slips."""

import json
import re
import subprocess

from tests.runner.samples import SKIPPED, WRITE, WRONG, Suite
from tests.support import ROOT, plugfest, run

# Debian's own interpreter has the validator, whichever one runs the tests.
VALIDATE = """
import json, sys, jsonschema
validator = jsonschema.Draft202012Validator(json.load(open(sys.argv[1])))
validator.check_schema(validator.schema)
errors = {name: jsonschema.exceptions.best_match(validator.iter_errors(value))
          for name, value in json.load(sys.stdin).items()}
json.dump({name: error.message[:300] for name, error in errors.items() if error}, sys.stdout)
"""


def errors(schema, documents):
    return json.loads(subprocess.check_output(
        ["/usr/bin/python3", "-c", VALIDATE, ROOT / f"schemas/{schema}.json"],
        input=json.dumps(documents), text=True))


def as_json(path):
    return json.loads(plugfest("yaml", path).stdout)["value"]


class Schemas(Suite):
    maxDiff = None

    def test_cases(self):
        paths = [*ROOT.glob("cases/*/*.yaml"), *ROOT.glob("measurements/*.yaml")]
        self.assertEqual(errors("case", {str(path): as_json(path) for path in paths}), {})
        slips = {new: as_json(self.case(WRITE.replace(old, new))) for old, new in [
            ("until:", "untill:"), ("delivered", "soon"), ("size:", "sise:"), ("title:", "about:")]}
        self.assertEqual(errors("case", slips).keys(), slips.keys())

    def test_the_schema_of_a_case_is_what_the_tables_give(self):
        self.assertEqual((ROOT / "schemas/case.json").read_text(), plugfest("schema").stdout,
                         "run `make schemas`")

    def test_rosters(self):
        example = re.search(r"```yaml\n(.*?)```", (ROOT / "docs/plugfest.md").read_text(), re.S)[1]
        rosters = {name: as_json(self.write("roster.yaml", text)) for name, text in [
            ("manual", example), ("slip", example.replace("machines:", "machnes:"))]}
        self.assertEqual(list(errors("roster", rosters)), ["slip"])

    def test_results(self):
        for name, text in ("a", WRITE), ("b", WRONG), ("c", SKIPPED):
            self.case(text, f"area/{name}")
        real = run("--impl", "ref", "--impl", "dat:absent", self.folder / "cases").document
        plugfest("bench", "--seconds", "0.001", "--variant", "first", "--json", self.folder / "b")
        documents = {"run": real, "bench": json.loads((self.folder / "b").read_text()),
                     "slip": {**real, "results": [{**real["results"][0], "verdict": "fine"}]}}
        self.assertEqual(list(errors("result", documents)), ["slip"])
