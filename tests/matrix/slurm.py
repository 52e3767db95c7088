"""A matrix through a real single-node Slurm, in a network namespace of its own: make test-slurm"""

import os
import subprocess

from tests.matrix.cluster import Namespace
from tests.matrix.rosters import VARIANTS, MatrixTest
from tests.support import PLUGFEST

CONFIGURATION = """
    ClusterName=plugfest
    SlurmctldHost=node(192.0.2.1)
    SlurmUser=root
    AuthType=auth/munge
    AuthInfo=socket={folder}/munge.socket
    StateSaveLocation={folder}/state
    SlurmdSpoolDir={folder}/spool
    SlurmctldPidFile={folder}/slurmctld.pid
    SlurmdPidFile={folder}/slurmd.pid
    SlurmctldLogFile={folder}/slurmctld.log
    SlurmdLogFile={folder}/slurmd.log
    JobCompType=jobcomp/filetxt
    JobCompLoc={folder}/jobs.log
    ProctrackType=proctrack/linuxproc
    TaskPlugin=task/none
    MpiDefault=none
    MailProg=/bin/true
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SlurmdParameters=config_overrides
    NodeName=node NodeAddr=192.0.2.1 CPUs=16
    PartitionName=all Nodes=node Default=YES State=UP
    """


class Slurm(MatrixTest):
    def setUp(self):
        super().setUp()
        self.assertEqual(os.geteuid(), 0, "slurmd needs root")
        folder = self.folder
        self.write("hosts", "127.0.0.1 localhost\n192.0.2.1 node\n")
        self.write("slurm.conf", CONFIGURATION.format(folder=folder))
        self.node = Namespace()
        self.addCleanup(self.node.close)
        self.node.shell(f"""
            hostname node
            mount --bind {folder}/hosts /etc/hosts
            ip link add fabric up type bridge
            ip address add 192.0.2.1/24 dev fabric""")
        daemons = self.node.serve(f"""
            export SLURM_CONF={folder}/slurm.conf
            cd {folder}
            mungekey --create --keyfile munge.key
            munged --force --key-file $PWD/munge.key --socket $PWD/munge.socket \\
                --pid-file $PWD/munge.pid --log-file $PWD/munge.log --seed-file $PWD/munge.seed
            slurmctld
            slurmd
            timeout 120 srun --quiet hostname </dev/null""")
        self.assertEqual(daemons.stdout.readline(), "node\n")

    def test_a_matrix_runs_through_srun(self):
        via = "srun --quiet --unbuffered --nodes=1 --ntasks=1 --nodelist=node"
        self.roster({name: {"impl": "ref", "addr": "192.0.2.1", "via": via, "machine": "node",
                            "agent": str(PLUGFEST)} for name in ("acme", "bolt")},
                    machines={"node": {"pairs": 2}})
        done = subprocess.run(
            [*self.node.enter, PLUGFEST, *self.arguments()], capture_output=True, text=True,
            env={**os.environ, "SLURM_CONF": str(self.folder / "slurm.conf")}, timeout=600)
        print("".join(f"# {line}\n" for line in done.stdout.splitlines()), end="")
        self.assert_status(done, 0)
        self.assertEqual([result["verdict"] for result in self.results()], ["pass"] * 4 * VARIANTS)
        agents = (self.folder / "jobs.log").read_text().count("Name=plugfest")
        self.assertGreaterEqual(agents, 6)
