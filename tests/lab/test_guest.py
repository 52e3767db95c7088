"""The lab as such: what reaches the guest, what comes back, and how its failures show."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from impls.lab import debian
from tests.support import BUILD, ROOT, Scratch, plugfest

NOBODY = 65534

TOUR = r"""
    printf '%s|' "$@" "$GREETING"; echo
    echo to-stderr >/dev/stderr
    cat given >made
    touch /usr/plugfest-lab 2>/dev/null || echo read-only
    ip route get 203.0.113.1 2>/dev/null || echo no-route
    plugfest --version >/dev/null && ls /sys/class/infiniband
    sleep 1000 &
    seq 100000
    exit 7
"""


class Guest(Scratch):
    def lab(self, *args):
        return plugfest("lab", *args, cwd=self.folder)

    def test_a_user_who_is_not_root_gets_output_status_and_files(self):
        work = self.folder / "a folder, oddly named"
        self.write(work / "given", "from the host")
        # The checkout and the cache may be where only their owner can read them.
        shutil.copytree(ROOT / "impls/lab", self.folder / "build/share/plugfest/impls/lab")
        shutil.copy(BUILD / "plugfest", self.folder / "build")
        kernel = debian.cached_kernel(refresh=False)
        shutil.copytree(kernel, self.folder / "cache/plugfest/lab" / kernel.name)
        user = NOBODY if os.getuid() == 0 else None
        if user:
            subprocess.run(["chown", "-R", f"{user}:{user}", self.folder], check=True)

        done = subprocess.run(
            [self.folder / "build/plugfest", "lab", "--", "sh", "-c", TOUR, "sh", "a b", "$c'\n"],
            cwd=work, user=user, group=user, extra_groups=[] if user else None,
            env={"PATH": "/usr/bin:/bin", "XDG_CACHE_HOME": self.folder / "cache",
                 "GREETING": "hi"},
            capture_output=True, text=True, timeout=600)

        self.assertEqual((done.returncode, done.stderr), (7, "to-stderr\n"))
        self.assertRegex(done.stdout, r"^a b\|\$c'\n\|hi\|\nread-only\nno-route\nrxe0\nsiw0\n")
        self.assertTrue(done.stdout.endswith("".join(f"{n}\n" for n in range(1, 100001))))
        self.assertEqual((work / "made").read_text(), "from the host")
        self.assertEqual((work / "made").stat().st_uid, user or os.getuid())

    def test_a_panic_is_an_error_with_the_console_log(self):
        done = self.lab("--", "sh", "-c", "echo before; echo c >/proc/sysrq-trigger")
        log = Path(re.search(r"console log is in (.*)", done.stderr)[1])
        self.addCleanup(log.unlink)
        self.assertEqual(done.returncode, 3)
        self.assertIn("the guest's kernel panicked: sysrq triggered crash", done.stderr)
        self.assertIn("sysrq_handle_crash", done.stderr)
        self.assertIn("Call Trace", log.read_text())

    def test_a_hang_is_an_error_with_the_console_log(self):
        done = self.lab("--patience", "5", "--console", "console.log", "--", "sh", "-c",
                        "echo '<2>last words' >/dev/kmsg; echo freeze >/sys/power/state")
        self.assertEqual(done.returncode, 3)
        self.assertIn("the guest hangs: no sign of life for 5 s", done.stderr)
        self.assertIn("last words", done.stderr)
        self.assertIn("last words", (self.folder / "console.log").read_text())

    def test_a_build_folder_is_booted_and_a_missing_driver_is_named(self):
        kernel, tree = debian.cached_kernel(refresh=False), self.folder / "linux"
        shutil.copytree(kernel, tree / "drivers", ignore=shutil.ignore_patterns("vmlinuz"))
        (tree / "arch/x86/boot").mkdir(parents=True)
        shutil.copy(kernel / "vmlinuz", tree / "arch/x86/boot/bzImage")
        (tree / "drivers/rdma_rxe.ko").rename(self.folder / "rdma_rxe.ko")
        # siw.ko is left over from another configuration.
        self.write(tree / "modules.order", "".join(
            f"drivers/{module.name}\n" for module in (tree / "drivers").iterdir()
            if module.name != "siw.ko"))

        done = self.lab("--kernel", tree, "--module", "rdma_rxe.ko", "--timeout", "100", "--",
                        "ls", "/sys/class/infiniband")
        self.assertEqual((done.returncode, done.stdout), (0, "rxe0\n"))
        self.assertIn("the guest has no siw0", done.stderr)

    def test_a_file_that_is_no_kernel_is_an_error(self):
        self.write("bzImage", "no kernel")
        done = self.lab("--kernel", "bzImage", "--console", "console.log", "--", "true")
        self.assertEqual(done.returncode, 3)
        self.assertRegex(done.stderr, r"the guest did not start\n  \| qemu")

    def test_bad_usage(self):
        for args, complaint in [
            ([], "name the command"),
            (["--kernel", "absent", "--", "true"], "expected a kernel image"),
            (["--share", "absent", "--", "true"], "no such folder"),
            (["--share", "/", "--", "true"], "cannot be given / to write"),
            (["--module", "absent.ko", "--", "true"], "expected a .ko"),
            (["--cpus", "0", "--", "true"], "above 0"),
        ]:
            with self.subTest(args):
                done = self.lab(*args)
                self.assertEqual(done.returncode, 2)
                self.assertIn(complaint, done.stderr)
