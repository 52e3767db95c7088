"""The matrix across three network namespaces, through a real sshd, undisturbed and not."""

import os
import select
import signal
import subprocess
import time

from tests.matrix.cluster import Cluster
from tests.matrix.rosters import VARIANTS, MatrixTest
from tests.support import PLUGFEST

NAMES = ("acme", "bolt", "core")
ALL_PASS = [[impl, peer, "pass"] for impl in NAMES for peer in NAMES for _ in range(VARIANTS)]
PATIENCE = 300
TIMEOUT = 5
# Where a test waits for the runner to give up, which takes many times the timeout.
SHORT_TIMEOUT = 1

# Wraps each party. Once a host's armed pair is under way, the next party there tells the test and
# waits for it, so that a disturbance always lands in mid-run.
GATE = """
    #!/bin/sh
    folder=${0%/*}
    read -r host </proc/sys/kernel/hostname
    if [ -e "$folder/$host.armed" ] && [ "$(grep -cs verdict "$folder/$host.armed")" -ge 4 ] &&
        rm "$folder/$host.armed" 2>/dev/null; then
        echo "$host" >"$folder/reached"
        read -r _ <"$folder/$host.go"
    fi
    exec "$@"
    """


class Hosts(MatrixTest):
    def setUp(self):
        super().setUp()
        self.cluster = Cluster(self.folder, NAMES)
        self.addCleanup(self.cluster.close)
        self.hosts = self.cluster.hosts
        self.write("gate", GATE).chmod(0o755)
        self.reached = self.fifo("reached")
        self.go = {name: self.fifo(f"{name}.go") for name in NAMES}
        self.participants = {
            name: {"impl": "ref", "addr": host.address, "via": host.via,
                   "wrap": str(self.folder / "gate")} for name, host in self.hosts.items()}
        self.roster(self.participants, timeout=TIMEOUT, jobs=1)

    def fifo(self, name):
        os.mkfifo(self.folder / name)
        file = open(self.folder / name, "r+b", buffering=0)
        self.addCleanup(file.close)
        return file

    def start(self, *options):
        matrix = subprocess.Popen(
            [*self.cluster.organiser.enter, PLUGFEST, *self.arguments(*options)],
            stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        self.addCleanup(matrix.stdout.close)
        self.addCleanup(matrix.kill)
        return matrix

    def finish(self, matrix, status):
        output = matrix.stdout.read()
        self.assertEqual(matrix.wait(), status, output)
        return output

    def arm(self, host, pair):
        (self.folder / f"{host}.armed").symlink_to(self.day / f"pairs/{pair}.journal")

    def await_gate(self):
        self.assertTrue(select.select([self.reached], [], [], PATIENCE)[0], "no gate was reached")
        return self.reached.readline().decode().strip()

    def cut_until_given_up(self, matrix, host, link, pair):
        self.hosts[host].link(link, "down")
        self.go[host].write(b"\n")
        next(line for line in matrix.stdout if f"] {pair}:" in line)
        self.hosts[host].link(link, "up")

    def undisturbed(self):
        self.finish(self.start(), 0)
        expected = self.verdicts()
        self.assertEqual([[row[0], row[1], row[4]] for row in expected], ALL_PASS)
        self.day = self.folder / "second-day"
        return expected

    def test_a_killed_agent_and_a_cut_link_cost_only_their_pairs(self):
        expected = self.undisturbed()
        self.roster(self.participants, timeout=SHORT_TIMEOUT, jobs=1)
        self.arm("bolt", "acme+bolt")
        self.arm("core", "core+acme")
        matrix = self.start()
        for _ in range(2):
            if self.await_gate() == "bolt":
                for pid in self.hosts["bolt"].agents()[:1]:
                    os.kill(pid, signal.SIGKILL)
            else:
                self.cut_until_given_up(matrix, "core", "data0", "core with acme")
        self.finish(matrix, 3)
        self.assertEqual(self.pairs("fail") | self.pairs("mismatch"), set())
        self.assertIn("core+acme", self.pairs("error"))
        self.assertIn("acme+bolt", self.pairs("error"))
        self.assertNotIn("acme+acme", self.pairs("error"))

        kept = [result for result in self.results() if result["verdict"] == "pass"]
        self.finish(self.start("--resume"), 0)
        self.assertEqual(self.verdicts(), expected)
        self.assertEqual([result for result in kept if result not in self.results()], [])

    def test_a_short_outage_is_nobodys_fail_and_the_run_goes_on(self):
        del self.participants["bolt"]
        self.roster(self.participants, timeout=SHORT_TIMEOUT, jobs=1)
        self.arm("core", "acme+core")
        matrix = self.start()
        self.hosts[self.await_gate()].link("data0", "down")
        self.go["core"].write(b"\n")
        time.sleep(4 * SHORT_TIMEOUT)  # the outage itself, which outlasts two probes
        self.hosts["core"].link("data0", "up")
        self.finish(matrix, 3)
        self.assertEqual((self.pairs("fail"), self.pairs("error")), (set(), {"acme+core"}))
        for result in self.results():
            self.assertNotIn("lost during the run", result["message"])
        self.finish(self.start("--resume"), 0)

    def test_a_host_that_falls_silent_is_blamed_for_nothing(self):
        del self.participants["bolt"]
        self.roster(self.participants, timeout=SHORT_TIMEOUT, jobs=1)
        self.arm("core", "acme+core")
        matrix = self.start()
        self.cut_until_given_up(matrix, self.await_gate(), "ssh0", "acme with core")
        self.finish(matrix, 3)
        self.assertEqual(self.pairs("error"), {"acme+core"})

    def test_resuming_after_kill_9_gives_the_results_of_an_undisturbed_run(self):
        expected = self.undisturbed()
        self.arm("core", "bolt+core")
        matrix = self.start()
        self.await_gate()
        agents = [os.pidfd_open(pid) for host in self.hosts.values() for pid in host.agents()]
        matrix.kill()
        matrix.wait()
        for agent in agents:
            self.assertTrue(select.select([agent], [], [], PATIENCE)[0], "an agent stayed behind")
            os.close(agent)
        journal = (self.day / "pairs/bolt+core.journal").read_text()

        self.finish(self.start("--resume"), 0)
        self.assertEqual(self.verdicts(), expected)
        self.assertTrue((self.day / "pairs/bolt+core.journal").read_text().startswith(journal))

    def test_the_preflight_says_what_is_wrong_with_each(self):
        acme, bolt, core = self.participants.values()
        newer = self.write("newer", """
            #!/bin/sh
            echo '{"party": 0, "reply": {"protocol": 99, "version": "9.0.0"}}'; cat >/dev/null
            """)
        newer.chmod(0o755)
        self.roster({
            "acme": acme, "bolt": bolt, "unplugged": core,
            "closed": {**acme, "via": acme["via"].replace("ssh", "ssh -p 1", 1)},
            "bare": {**acme, "agent": "/opt/absent/plugfest"},
            "newer": {**acme, "agent": str(newer)},
            "empty": {**acme, "impl": "dat:absent0"},
            "tight": {**bolt, "via": bolt["via"] + " prlimit --memlock=65536"}})
        self.hosts["core"].shell("ip route replace unreachable 198.51.100.0/25")
        output = self.finish(self.start("--preflight"), 3)
        for line in ("acme +ready", "bolt +ready", "unplugged +no data path to acme, bolt",
                     "closed +unreachable", "bare +no agent", "newer +another version",
                     "empty +no device", "tight +locked-memory limit too low: 64 KiB"):
            self.assertRegex(output, line)

    def test_a_vendor_behind_a_forced_command_takes_part(self):
        bolt = self.hosts["bolt"]
        profile = self.write("bolt.yaml", f"format: 1\nimpl: ref\naddr: {bolt.address}\n")
        bolt.authorize(f'restrict,command="plugfest agent --profile {profile}"')
        self.roster({"acme": self.participants["acme"], "bolt": {"impl": "ref", "via": bolt.via}})
        self.finish(self.start(), 0)
        self.assertEqual(self.pairs("pass"), {"acme+acme", "acme+bolt", "bolt+acme", "bolt+bolt"})
