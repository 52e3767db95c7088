"""A build on the headers of libfabric 2. `make test-libfabric-2` fetches them, and runs this."""

import json

from tests.install.shell import Shell
from tests.support import BUILD, ROOT, having

HEADERS = BUILD / "libfabric-2-headers/usr/include"
LIBRARIES = BUILD / "libfabric-2/lib"


class NewerHeaders(Shell):
    def test_the_build_passes_on_its_reference_and_catches_a_fault(self):
        self.assertIn("#define FI_MAJOR_VERSION 2", (HEADERS / "rdma/fabric.h").read_text())
        (self.folder / "libfabric.so").symlink_to(LIBRARIES / "libfabric.so.1")
        self.write("libfabric.pc", f"""
            Name: libfabric
            Description: Debian's headers, and conda-forge's library
            Version: 2
            Cflags: -I{HEADERS}
            Libs: -L{self.folder} -L{LIBRARIES} -lfabric
            """)
        build = self.folder / "build"
        said = self.shell("make", "-j2", f"BUILD={build}", "CFLAGS=-O0", "V=1", cwd=ROOT,
                          PKG_CONFIG_PATH=str(self.folder))
        self.assertIn(f"-isystem {HEADERS}", said)

        run = [build / "plugfest", "run", "--json", "result.json", "--variant", "first"]
        self.shell(*run, "--impl", "ofi:ref")
        document = json.loads((self.folder / "result.json").read_text())
        self.assertTrue(document["implementations"]["ofi:ref"]["library"]["path"].startswith(
            str(LIBRARIES)))
        self.assertGreater(len(having(document["results"], "pass")), 200)
        self.shell(*run, "--impl", "ofi:ref,fault=key-survives-free", "lmr-free/remote-write",
                   status=1)
