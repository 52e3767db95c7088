"""Installing from the package and from a clone, and using plugfest with no checkout in reach."""

import json
import os
import re
import shutil
import tarfile

from tests.install.shell import Shell
from tests.support import BUILD, ROOT

MESSAGE = """\
format: 1
title: A message arrives
parties:
  receiver: {regions: {in: {size: 100}}}
  sender: {regions: {out: {size: 100, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: arrival, to: in}
  - sender: {send: message, from: out, until: completed}
  - receiver: {expect: completion, of: arrival, len: 100, rule: receive-works}
  - receiver: {expect: memory, at: in, equals: sender.out, rule: receive-works}
"""

RULES = """\
format: 1
api: pipe
rules:
  PIPE-01: {text: It arrives., strength: must, source: a test, heading: One, claims: receive-works}
"""


class Installing(Shell):
    def make(self, *arguments):
        return self.shell("make", f"BUILD={os.path.relpath(BUILD, ROOT)}", *arguments, cwd=ROOT)

    def run_and_report(self, prefix):
        program = prefix / "bin/plugfest"
        self.shell(program, "run", "--variant", "first", "--json", "result.json", "lmr-free")
        self.shell(program, "report", "result.json", "-o", "report")
        self.assertIn("lmr-free", (self.folder / "report/index.html").read_text())
        self.assertIn("lmr-free/remote-write", (self.folder / "report/results.csv").read_text())
        side = json.loads((self.folder / "result.json").read_text())["implementations"]["ref"]
        self.assertTrue(side["provider"]["path"].startswith(str(prefix)), side["provider"])
        self.assertNotIn(str(ROOT), (self.folder / "result.json").read_text())
        return side

    def explore_and_export(self, prefix):
        """`export` exits 0 only if the program that it wrote builds, and shows the fault."""
        program = prefix / "bin/plugfest"
        self.assertIn("ok 1 - explore/search",
                      self.shell(program, "explore", "--seed", 1, "--count", 3, "-o", "found"))
        self.shell(program, "export", "--impl", "ref,fault=key-survives-free", "--variant", "first",
                   "lmr-free/remote-write-levels", "-o", "bug")
        source = (self.folder / "bug/repro.c").read_text()
        self.assertIn(str(prefix / "lib/plugfest"), source)
        self.assertNotIn(str(ROOT), source)

    def test_the_debian_package(self):
        self.make("deb")
        package = max(BUILD.glob("plugfest_*.deb"), key=os.path.getmtime)
        self.assertIn("libjansson4", self.shell("dpkg-deb", "--field", package, "Depends"))
        self.assertRegex(self.shell("dpkg-deb", "--field", package, "Maintainer"), r" <\S+@\S+>$")
        root = self.folder / "root"
        (root / "var/lib/dpkg").mkdir(parents=True)
        self.shell("dpkg", f"--root={root}", f"--log={root}/log",
                   "--force-not-root,depends,bad-path", "--install", package)
        self.assertEqual(self.run_and_report(root / "usr")["api"], "dat")
        self.explore_and_export(root / "usr")
        page = self.shell("man", "-l", root / "usr/share/man/man1/plugfest.1.gz")
        listing = self.shell(root / "usr/bin/plugfest", "--help").split("Commands:")[1]
        for command in re.findall(r"^  (\w+)  ", listing, re.M):
            self.assertIn(command, page)
            self.shell(root / "usr/bin/plugfest", command, "--help")

    def other_libfabric(self):
        """A copy of the system's, in a prefix of its own."""
        prefix = self.folder / "libfabric"
        self.write(prefix / "lib/pkgconfig/libfabric.pc", f"""
            Name: libfabric
            Description: A copy
            Version: 1.17
            Cflags: -I{prefix}/include
            Libs: -L{prefix}/lib -lfabric
            """)
        system = self.shell("cc", "-print-file-name=libfabric.so.1").strip()
        return shutil.copy(system, prefix / "lib"), prefix

    def test_a_clone_built_by_clang_on_another_libfabric_without_dat_and_verbs(self):
        clone = self.folder / "clone"
        self.shell("git", "-c", "safe.directory=*", "clone", "-q", ROOT.as_uri(), clone)
        # Headers that stop the compiler stand for ones that are not installed.
        for header in "dat2/udat.h", "rdma/rdma_cma.h", "infiniband/verbs.h":
            self.write(f"hidden/{header}", "#error not installed\n")
        library, other = self.other_libfabric()
        make = ["make", "-j2", "CC=clang", "CFLAGS=-O0", "V=1"]
        said = self.shell(*make, "install", "PREFIX=/opt/pf", f"DESTDIR={self.folder}/a stage",
                          f"CPPFLAGS=-I{self.folder}/hidden", cwd=clone,
                          PKG_CONFIG_PATH=str(other / "lib/pkgconfig"))
        self.assertIn("Leaving out", said)
        self.assertIn(f"-isystem {other}/include", said)
        # clang must take the parts that were left out too.
        self.assertIn("adapter-verbs.so", self.shell(*make, cwd=clone))
        shutil.rmtree(clone)
        prefix = self.folder / "a stage/opt/pf"
        side = self.run_and_report(prefix)
        self.assertEqual((side["spec"], side["library"]["path"]), ("ofi:ref", library))
        self.shell(prefix / "bin/plugfest", "lint")
        self.shell(prefix / "bin/plugfest", "run", "--impl", "dat:ref", "--probe", status=3)

    def test_an_adapter_built_outside_the_tree_and_uninstalling(self):
        prefix = self.folder / "prefix"
        self.make("install", f"PREFIX={prefix}")
        flags = self.shell("pkg-config", "--cflags", "plugfest",
                           PKG_CONFIG_PATH=str(prefix / "lib/pkgconfig")).split()
        source = shutil.copy(ROOT / "tests/install/adapter-pipe.c", self.folder)
        self.shell("cc", "-shared", "-fPIC", "-Wall", "-Werror", *flags, "-o", "adapter-pipe.so",
                   source)
        self.write("own/cases/pipe/message.yaml", MESSAGE)
        self.write("own/spec-refs/pipe.yaml", RULES)
        self.shell(prefix / "bin/plugfest", "run", "--impl", "pipe:any", "--json", "result.json",
                   "own/cases", PLUGFEST_MODULE_PATH=str(self.folder))
        [result] = json.loads((self.folder / "result.json").read_text())["results"]
        self.assertEqual((result["verdict"], result["rules"]), ("pass", ["PIPE-01"]))

        self.make("uninstall", f"PREFIX={prefix}")
        self.assertEqual([path for path in prefix.rglob("*") if not path.is_dir()], [])

    def test_the_source_archive(self):
        self.make("dist")
        with tarfile.open(max(BUILD.glob("plugfest-*.tar.gz"), key=os.path.getmtime)) as archive:
            names = {name.partition("/")[2] for name in archive.getnames()}
        self.assertLessEqual({"Makefile", "LICENSE", "cases/lmr-free/remote-write.yaml"}, names)

    def test_completion(self):
        script = ('source packaging/completion.bash; COMP_LINE=$1; COMP_POINT=${#1}; '
                  '_plugfest "$2"; echo "${COMPREPLY[@]}"')
        for line, word in [("plugfest ex", "explain"), ("plugfest run --wa", "--waivers"),
                           ("plugfest explain lmr-free/remote-w", "lmr-free/remote-write"),
                           ("plugfest run --impl dat:r", "ref")]:
            offered = self.shell("bash", "-c", script, "bash", line, BUILD / "plugfest", cwd=ROOT)
            self.assertIn(word, offered.split())

    def test_the_guide_to_adding_a_case_works_as_written(self):
        guide = (ROOT / "docs/extending.md").read_text()
        files = re.findall(r"```yaml\n# (\S+)\n(.*?)```", guide, re.S)
        self.assertEqual(len(files), 2)
        for name, text in files:
            self.write(name, text)
        self.shell(BUILD / "plugfest", "lint", "acme/cases")
        self.assertEqual(self.shell(BUILD / "plugfest", "run", "acme/cases").count("\nok "), 2)
