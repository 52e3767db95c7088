"""Hosts for a plugfest: network namespaces of our own, each with a real sshd.

    organiser --- control bridge, 192.0.2.0/24 ---- each host's ssh0
                  fabric bridge, 198.51.100.0/24 -- each host's data0

Nothing is joined to the machine's own network, and no name or file outside the scratch folder is
touched. Each namespace ends with its first process, which ends when we close its stdin.
"""

import os
import shlex
import subprocess
from pathlib import Path

from tests.support import PLUGFEST

PATH = os.environ["PATH"] + ":/usr/sbin:/sbin"
# The hosts' only account. Outside their user namespace it is whoever runs the test.
ACCOUNT = 4242
PORT = 2222


class Namespace:
    """Holds namespaces open, and runs commands in them."""

    def __init__(self, outer=None):
        own_user = [] if outer or os.geteuid() == 0 else ["--map-root-user"]
        self.holder = subprocess.Popen(
            [*(outer.enter if outer else []), "unshare", *own_user, "--net", "--mount", "--uts",
             "sh", "-c", "echo; exec cat"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert self.holder.stdout.readline(), "cannot make a network namespace"
        self.enter = ["nsenter", f"--target={self.holder.pid}", "--net", "--mount", "--uts",
                      *(["--user", "--preserve-credentials"] if os.geteuid() else [])]
        self.services = []
        self.shell("ip link set lo up")

    def shell(self, script):
        subprocess.run([*self.enter, "sh", "-ec", script], check=True,
                       env={**os.environ, "PATH": PATH})

    def serve(self, script):
        """Runs a script in a PID namespace, so that all it starts ends with it."""
        service = subprocess.Popen(
            [*self.enter, "unshare", "--pid", "--kill-child", "--mount-proc", "sh", "-ec",
             f"{script}\ncat"],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True,
            env={**os.environ, "PATH": PATH})
        self.services.append(service)
        return service

    def close(self):
        for process in *self.services, self.holder:
            process.stdin.close()
            process.wait()
            process.stdout.close()


def descendants(pid):
    try:
        children = [int(child) for task in Path(f"/proc/{pid}/task").iterdir()
                    for child in (task / "children").read_text().split()]
    except OSError:
        return []
    return [found for child in children for found in (child, *descendants(child))]


class Host(Namespace):
    def __init__(self, cluster, name, number):
        super().__init__(cluster.organiser)
        self.cluster, self.name = cluster, name
        self.control, self.address = f"192.0.2.{number}", f"198.51.100.{number}"
        for bridge, link, address in (("control", "ssh0", self.control),
                                      ("fabric", "data0", self.address)):
            cluster.organiser.shell(
                f"ip link add {name}-{link} type veth peer name {link} netns {self.holder.pid}\n"
                f"ip link set {name}-{link} master {bridge} up")
            self.shell(f"ip address add {address}/24 dev {link}; ip link set {link} up")
        self.keys = cluster.folder / f"{name}.authorized_keys"
        self.authorize("")
        self.sshd = self.start_sshd(cluster.folder)

    def authorize(self, options):
        self.keys.write_text(f"{options} {(self.cluster.folder / 'key.pub').read_text()}")

    def start_sshd(self, folder):
        settings = [f"ListenAddress {self.control}:{PORT}", f"HostKey {folder}/key",
                    f"AuthorizedKeysFile {self.keys}", "StrictModes no", "UsePAM no",
                    "PidFile none", "PasswordAuthentication no", "LogLevel INFO", "MaxStartups 100",
                    f"SetEnv PATH={PLUGFEST.parent}:/usr/bin:/bin"]
        options = shlex.join(word for setting in settings for word in ("-o", setting))
        sshd = self.serve(f"""
            hostname {self.name}
            mount --bind {folder}/passwd /etc/passwd
            unshare --map-user={ACCOUNT} --map-group={ACCOUNT} \\
                "$(command -v sshd)" -D -e -f /dev/null {options} 2>&1 </dev/null |
                {{ head -n 1; exec cat >{folder}/{self.name}.log; }} &""")
        line = sshd.stdout.readline()
        assert "Server listening" in line, line
        return sshd

    def link(self, name, state):
        """Pulls the cable at the switch, or puts it back."""
        self.cluster.organiser.shell(f"ip link set {self.name}-{name} {state}")

    def agents(self):
        """The ids of the plugfest processes on this host."""
        return [pid for pid in descendants(self.sshd.pid)
                if os.path.realpath(f"/proc/{pid}/exe") == str(PLUGFEST.resolve())]

    @property
    def via(self):
        return f"ssh -F {self.cluster.folder}/ssh_config {self.control}"


class Cluster:
    def __init__(self, folder, names):
        self.folder = folder
        subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", folder / "key"],
                       check=True)
        (folder / "passwd").write_text(f"vendor:*:{ACCOUNT}:{ACCOUNT}::{folder}:/bin/sh\n")
        (folder / "known_hosts").write_text(f"vendors {(folder / 'key.pub').read_text()}")
        (folder / "ssh_config").write_text(
            f"User vendor\nIdentityFile {folder}/key\nIdentitiesOnly yes\nIdentityAgent none\n"
            f"UserKnownHostsFile {folder}/known_hosts\nBatchMode yes\nUpdateHostKeys no\n"
            f"Port {PORT}\nHostKeyAlias vendors\nKexAlgorithms curve25519-sha256\n")
        self.organiser = Namespace()
        self.organiser.shell("for name in control fabric; do ip link add $name up type bridge; done"
                             "\nip address add 192.0.2.254/24 dev control")
        self.hosts = {name: Host(self, name, number) for number, name in enumerate(names, 1)}

    def close(self):
        for namespace in *self.hosts.values(), self.organiser:
            namespace.close()
