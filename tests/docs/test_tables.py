"""The manual has every word that the code takes, and names none that it does not."""

import functools
import json
import re
import unittest
from pathlib import Path

from tests.docs.pages import BLOCK, PAGES, column, page, prose, rows, spans, words
from tests.support import BUILD, ROOT, Scratch, plugfest

APIS = "dat", "ofi", "verbs"


def vocabulary(api):
    return json.loads((BUILD / f"lib/plugfest/adapter-{api}.json").read_text())


def schema(name):
    return json.loads((ROOT / f"schemas/{name}.json").read_text())


def words_in_schema(node):
    """The keys and the choices of a schema, at any depth."""
    if isinstance(node, dict):
        yield from node.get("properties", ())
        yield from (choice for choice in node.get("enum", ()) if isinstance(choice, str))
        node = list(node.values())
    for inner in node if isinstance(node, list) else ():
        yield from words_in_schema(inner)


def first_words(cells, prefix=""):
    """Of `ofi.step: SUBJECT` and `option=VALUE`, only the name."""
    return {re.match(r"[\w.-]*", span)[0].removeprefix(prefix)
            for cell in cells for span in spans(cell)}


@functools.cache
def options_of(command):
    return set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", plugfest(command, "--help").stdout))


def commands():
    return re.findall(r"^  (\w+)  ", plugfest("--help").stdout.split("Commands:")[1], re.M)


class Tables(unittest.TestCase):
    maxDiff = None

    def assert_within(self, some, known, what):
        self.assertTrue(some, f"found nothing to check for {what}")
        self.assertEqual(sorted(set(some) - set(known)), [], what)


class Adapters(Tables):
    def test_the_options_are_the_same(self):
        common = first_words(column(page("running").split("### Profiles")[0], "Option"))
        for api in APIS:
            refusal = plugfest("run", "--impl", f"{api}:any,unheard-of=1").stderr
            taken = set(refusal.split("one of: ")[1].strip().split(", "))
            listed = {re.sub(r"^env\..*", "env.NAME", option)
                      for option in first_words(column(page(api), "Option"))}
            self.assertEqual(common | listed, taken, api)

    def test_each_step_setting_and_fact_is_on_its_page(self):
        for api in APIS:
            known, text = vocabulary(api), page(api)
            keys = [key for keys in known["steps"].values() for key in keys]
            if api == "dat":
                # The page says that a query gives each field under its name in the header.
                headers = "".join(map(Path.read_text, Path("/usr/include/dat2").glob("*.h")))
                known["facts"] = set(known["facts"]) - set(re.findall(r"(\w+)[;[]", headers))
            for what, some in [("keys", keys), *((part, known[part])
                                                 for part in ("steps", "settings", "facts"))]:
                with self.subTest(f"{api} {what}"):
                    self.assert_within(some, words(text), f"missing in docs/{api}.md")

    def test_the_tables_name_nothing_else(self):
        for api in APIS:
            known, text = vocabulary(api), page(api)
            steps = [re.sub(r"(`: | or ).*", "`", cell)
                     for cell in column(text, "Step", "Step: subject")]
            with self.subTest(api):
                self.assert_within(first_words(steps, f"{api}."), known["steps"], "steps")
                settings = first_words(column(text, "Key", "Setting"), f"{api}.")
                self.assertEqual(settings - set(known["settings"]), set())
                # The cells have values too, but none of those has an underscore.
                named = {word for word in words(" ".join(column(text, "Fact", "Facts", "Keys")))
                         if re.fullmatch(r"[a-z]+(_[a-z]+)+", word)
                         and not word.startswith(("fi_", "dat_", "ibv_"))}
                self.assert_within(named, re.findall(r"[\w-]+", json.dumps(known)), "facts")


class Files(Tables):
    def test_the_language(self):
        taken = set(words_in_schema(schema("case")))
        text = "".join(map(page, ["scenarios", "crowds", "speed"]))
        self.assert_within(taken, words(text), "missing in docs/scenarios.md")
        cells = column(text, "Key", "Step", "Check", "Keyword", "A region takes", "A post takes",
                       "A check takes", "`crowd: LABEL` takes", "The step takes")
        self.assert_within(first_words(cells) - {"API.NAME"}, taken, "not in the language")

    def test_results_and_rosters(self):
        for name, pages in ("result", ["results", "speed", "rules"]), ("roster", ["plugfest"]):
            text = "".join(map(page, pages))
            self.assert_within(set(words_in_schema(schema(name))), words(text), name)


class Keys(Scratch):
    def assert_listed(self, heading, *arguments):
        """The refusal of an unknown key lists the known ones."""
        refusal = plugfest("lint", ROOT / "cases/rma/empty.yaml", *arguments).stderr
        section = page("rules").split(f"\n## {heading}\n")[1].split("\n## ")[0]
        self.assertEqual(first_words(column(section, "Key")),
                         set(re.search(r"one of: (.*)", refusal)[1].split(", ")))

    def test_of_a_rule(self):
        self.write("rules/a.yaml", "{format: 1, api: dat, rules: {A-01: {unheard-of: 1}}}")
        self.assert_listed("Rules", "--rules", self.folder / "rules")

    def test_of_a_waiver(self):
        self.assert_listed("Waivers", "--waivers",
                           self.write("a.yaml", "{format: 1, waivers: [unheard-of: 1]}"))


class Commands(Tables):
    def test_each_command_that_is_shown_has_its_options(self):
        known = commands()
        for file in PAGES:
            text = file.read_text()
            shown = [*spans(text), *(block for _, block in BLOCK.findall(text))]
            for command, rest in re.findall(r"plugfest (\w+)((?: (?!-- )[^\s#]+)*)",
                                            "\n".join(shown)):
                used = re.findall(r"[ \[](--?[a-z][a-z-]*)", re.sub(r"(['\"]).*?(\1|$)", "", rest))
                if command in known:
                    self.assertEqual(set(used) - {"--help"} - options_of(command), set(),
                                     f"{file.name}: plugfest {command}{rest}")

    def test_a_table_of_options_is_that_of_the_help(self):
        for command, name, head in [("explore", "explore", "Option"), ("lab", "lab", "Option"),
                                    ("agent", "plugfest", "Option of `agent`")]:
            listed = first_words(column(page(name), head))
            taken = options_of(command) - {"-h", "--help", "--jobs", "--output", "--profile"}
            self.assert_within(listed, taken, f"not an option of {command}")

    def test_each_command_is_in_the_manual(self):
        text = " ".join(file.read_text() for file in PAGES)
        self.assert_within(commands(), re.findall(r"plugfest (\w+)", text), "commands")


class Links(Tables):
    def test_each_leads_to_a_file_and_a_heading(self):
        broken = []
        for file in PAGES:
            text = re.sub(r"`[^`]*`", "", prose(file.read_text()))
            for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
                target = file.parent / path if path else file
                headings = re.findall(r"^#+ (.*)", prose(target.read_text()), re.M) if (
                    anchor and target.exists()) else []
                anchors = [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-")
                           for heading in headings]
                if not target.exists() or (anchor and anchor not in anchors):
                    broken.append(f"{file.name}: {path}#{anchor}")
        self.assertEqual(broken, [])

    def test_the_readme_leads_to_every_page(self):
        self.assert_within([file.name for file in ROOT.glob("docs/*.md")],
                           re.findall(r"docs/([\w-]+\.md)", PAGES[0].read_text()), "pages")

    def test_every_row_fits_its_table(self):
        for file in PAGES:
            list(rows(file.read_text()))
