"""Agents behind a launcher, agents that misbehave, and runs that are cut short."""

import json
import os
import resource
import signal
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.runner.samples import SKIPPED, WRITE, Suite
from tests.support import PLUGFEST, plugfest, run

WAITS = WRITE + "  - target: {observe: completion}\n"


class Launchers(Suite):
    def test_via_exec_and_wrap_give_the_same_verdicts(self):
        for options in "via=env A=1", "exec=yes", "wrap=env", "env.LD_BIND_NOW=1":
            done = run("--impl", f"ref,{options}", self.case(WRITE))
            self.assertEqual(self.verdicts(done), ["pass", "pass"], options)

    def test_a_party_that_writes_to_our_descriptors_is_blamed_with_or_without_a_channel(self):
        source = self.write("noise.c", """
            #include <string.h>
            #include <sys/syscall.h>
            #include <unistd.h>
            ssize_t write(int fd, const void *bytes, size_t size) {
                if (memmem(bytes, size, "differing", 9) && !memmem(bytes, size, "party", 5))
                    syscall(SYS_write, fd, "noise\\n", 6);
                return syscall(SYS_write, fd, bytes, size);
            }
            """)
        library = self.folder / "noise.so"
        subprocess.run(["cc", "-D_GNU_SOURCE", "-shared", "-fPIC", "-o", library, source],
                       check=True)
        env = {"LD_PRELOAD": str(library), "ASAN_OPTIONS": "verify_asan_link_order=0"}
        for impl in "ref", "ref,via=env":
            done = run("--impl", impl, self.case(WRITE), env=env)
            self.assertEqual(self.verdicts(done), ["fail", "fail"], impl)
            self.assertIn("wrote to a descriptor of ours", done.results[0]["message"])

    def test_no_shell_sees_the_launcher(self):
        trap = self.folder / "made"
        run("--impl", f"ref,via=env A=$(touch {trap});touch {trap}", self.case(WRITE))
        self.assertFalse(trap.exists())

    def test_a_launcher_or_wrapper_that_fails_is_an_error_with_its_words(self):
        for options, words in [("via=no-such-launcher", "cannot run no-such-launcher"),
                               ("via=sh -c 'echo refused >&2'", "refused"),
                               ("via=echo Welcome", "no message: Welcome"),
                               ("wrap=no-such-wrapper", "cannot run no-such-wrapper")]:
            done = run("--impl", f"ref,{options}", self.case(WRITE))
            self.assertEqual((done.returncode, self.verdicts(done)), (3, ["error"]), options)
            self.assertIn(words, done.results[0]["message"])

    def test_options_can_follow_the_path_of_a_profile(self):
        profile = self.write("card.yaml", "format: 1\nimpl: ref\nenv: {DAT_REF_CRC: 'off'}\n")
        done = run("--impl", f"{profile},name=card,env.MORE=1", self.case(WRITE))
        options = done.document["implementations"]["card"]["options"]
        self.assertEqual((options["env.DAT_REF_CRC"], options["env.MORE"]), ("off", "1"))
        for more, words in (("env.DAT_REF_CRC=on", "given twice"), ("nmae=x", "'name'?"),
                            ("x", "KEY=VALUE")):
            done = plugfest("run", "--impl", f"{profile},{more}", self.case(WRITE))
            self.assertEqual(done.returncode, 2)
            self.assertIn(words, done.stderr)

    def test_an_agent_with_a_profile_serves_only_that(self):
        profile = self.write("card.yaml", "format: 1\nimpl: ref\nenv: {DAT_REF_CRC: 'off'}\n")
        forced = f"via=sh -c 'exec {PLUGFEST} agent --profile {profile}'"
        done = run("--impl", f"ref,name=card,{forced}", self.case(WRITE))
        self.assertEqual(self.verdicts(done), ["pass", "pass"])
        options = done.document["implementations"]["card"]["options"]
        self.assertEqual(options["env.DAT_REF_CRC"], "off")
        for impl in "ofi:tcp", "ref,lib=x.so", "ref,env.A=1", "ref,wrap=env", "ref,addr=127.0.0.2":
            done = run("--impl", f"{impl},{forced}", self.case(WRITE))
            self.assertEqual(self.verdicts(done), ["error"], impl)
            self.assertIn("serves only", done.results[0]["message"])

    def test_an_agent_that_lies_cannot_crash_the_runner(self):
        liar = self.write("liar.py", """
            import json, random, subprocess, sys
            chance = random.Random(int(sys.argv[1]))
            junk = [None, -1, 2**63 - 1, -2**63, "x" * 5000, "%n%s", [], {}, [[1]], 1.5, True]
            def spoil(value):
                if isinstance(value, dict):
                    return {k: v if k == "party" else spoil(v) for k, v in value.items()}
                return chance.choice(junk) if chance.random() < 0.03 else value
            agent = subprocess.Popen(sys.argv[2:], stdout=subprocess.PIPE)
            for number, line in enumerate(agent.stdout):
                message = json.loads(line)
                print(json.dumps(spoil(message) if number > 40 else message), flush=True)
            """)
        options = "--timeout", "0.2", "--repeat", "3", self.case(WRITE)
        with ThreadPoolExecutor(6) as pool:  # each spends its time waiting for the agent
            runs = list(pool.map(
                lambda seed: run(f"--impl=ref,via=python3 {liar} {seed}", *options), range(6)))
        for done in runs:
            self.assertIn(done.returncode, (0, 1, 3), done.stderr)
            self.assertTrue(done.document["complete"])
        self.assertTrue(any(done.returncode for done in runs))


def marked_processes(mark):
    found = []
    for path in Path("/proc").glob("[0-9]*/environ"):
        try:
            if mark.encode() in path.read_bytes():
                found.append(int(path.parent.name))
        except OSError:
            pass
    return found


def eventually(condition):
    deadline = time.monotonic() + 60
    while not (holds := condition()) and time.monotonic() < deadline:
        time.sleep(0.02)
    return holds


class CutShort(Suite):
    def setUp(self):
        super().setUp()
        self.case(WRITE, "area/1-quick")
        self.case(WAITS, "area/2-waits")
        self.result = self.write("result.json", "the last good one")
        self.mark = str(self.folder)

    def start(self, *options, **settings):
        child = subprocess.Popen(
            [PLUGFEST, "run", "--impl", "ofi:shm", "--timeout", "600", "--json", self.result,
             *options, self.folder / "cases"], text=True, stdout=subprocess.PIPE,
            start_new_session=True, env={**os.environ, "MARK": self.mark}, **settings)
        self.addCleanup(child.wait)
        self.addCleanup(child.kill)
        self.addCleanup(child.stdout.close)
        return child

    def start_until_it_waits(self):
        child = self.start()
        for line in child.stdout:
            if line.startswith("ok 2"):
                break
        self.assertTrue(eventually(lambda: len(self.shared_memory()) >= 2))
        return child, self.shared_memory()

    def shared_memory(self):
        return [path for pid in marked_processes(self.mark)
                for path in Path("/dev/shm").glob(f"{pid}:*")]

    def assert_nothing_is_left(self, files=()):
        self.assertTrue(eventually(lambda: not marked_processes(self.mark)))
        self.assertEqual([path for path in files if path.exists()], [])
        self.assertEqual(list(self.folder.glob("*.part")), [])

    def test_a_stale_file_with_the_partys_process_id_is_not_blamed_on_shm(self):
        wrapper = self.write("stale", """
            #!/bin/sh
            truncate --size 4096 "/dev/shm/$$:$(id -u):0"
            exec "$@"
            """)
        wrapper.chmod(0o755)
        done = run("--impl", f"ofi:shm,wrap={wrapper}", "--variant", "first", "messages/both-ways")
        self.assertEqual([result["verdict"] for result in done.results], ["pass"], done.stdout)

    def test_a_case_that_waits_in_a_call_does_not_hold_up_the_next_pair(self):
        self.case(WRITE + "  - initiator: {ofi.cq_read: tx, count: 1, total: 1}\n", "area/2-waits")
        child = self.start("--impl", "ofi:shm,name=next", "--timeout", "70", "--match", "waits",
                           "--variant", "first")
        self.assertTrue(eventually(lambda: len(self.shared_memory()) >= 4))
        child.terminate()
        self.assertEqual(child.wait(), 3)
        self.assert_nothing_is_left()

    def test_an_interrupted_run_reports_what_it_finished(self):
        for send, number in (os.killpg, signal.SIGINT), (os.kill, signal.SIGTERM):
            child, files = self.start_until_it_waits()
            send(child.pid, number)
            self.assertIn("Bail out! Interrupted", child.stdout.read())
            self.assertEqual(child.wait(), 3)
            document = json.loads(self.result.read_text())
            self.assertEqual((document["complete"], [r["verdict"] for r in document["results"]]),
                             (False, ["pass", "pass"]))
            self.assert_nothing_is_left(files)

    def test_a_killed_run_leaves_nothing_and_spoils_nothing(self):
        for send in os.kill, os.killpg:
            child, files = self.start_until_it_waits()
            send(child.pid, signal.SIGKILL)
            child.wait()
            self.assert_nothing_is_left(files)
            self.assertEqual(self.result.read_text(), "the last good one")

    def test_a_closed_pipe_ends_the_run(self):
        child = self.start()
        child.stdout.close()
        self.assertEqual(child.wait(), 3)
        self.assertFalse(json.loads(self.result.read_text())["complete"])
        self.assert_nothing_is_left()

    def test_a_full_disk_keeps_the_last_good_result(self):
        def fill_disk():
            resource.setrlimit(resource.RLIMIT_FSIZE, (70000, 70000))

        done = subprocess.run(
            [PLUGFEST, "run", "--json", self.result, "--repeat", "200", self.case(SKIPPED)],
            capture_output=True, text=True, preexec_fn=fill_disk)
        self.assertEqual(done.returncode, 3)
        self.assertIn(f"cannot write {self.result}", done.stderr)
        self.assertEqual(self.result.read_text(), "the last good one")
        self.assert_nothing_is_left()
