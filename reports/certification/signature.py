"""Signatures of the manifest, by OpenSSH's `ssh-keygen -Y`."""

import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Optional

from ..cli import InputError
from .bundle import Refusal

# Keeps a signature that was made for another purpose from passing as a bundle's.
NAMESPACE = "plugfest-bundle"


def ssh_keygen(data: bytes, *arguments: object) -> "subprocess.CompletedProcess[bytes]":
    if not shutil.which("ssh-keygen"):
        raise InputError("signatures need ssh-keygen; install openssh-client")
    return subprocess.run(["ssh-keygen", "-Y", *map(str, arguments)], input=data,
                          capture_output=True)


def sign(data: bytes, key: Path) -> bytes:
    done = ssh_keygen(data, "sign", "-n", NAMESPACE, "-f", key)
    if done.returncode != 0:
        raise InputError(f"--sign {key}: {done.stderr.decode(errors='replace').strip()}")
    return done.stdout


def check(data: bytes, signature: Optional[bytes], signers: Optional[Path]) -> str:
    """Says who signed. With `signers`, an allowed_signers file, it must be one of them."""
    if signature is None:
        if signers:
            raise Refusal("not signed, and --signers demands a signature")
        return "not signed, so anyone could have written it"
    with tempfile.NamedTemporaryFile() as file:
        file.write(signature)
        file.flush()
        intact = ssh_keygen(data, "check-novalidate", "-n", NAMESPACE, "-s", file.name)
        if intact.returncode != 0:
            raise Refusal("edited: the signature does not fit the manifest")
        key = intact.stdout.decode(errors="replace").strip().partition(" with ")[2]
        if not signers:
            return f"{key}; whose that is was not checked (see --signers)"
        found = ssh_keygen(b"", "find-principals", "-f", signers, "-s", file.name)
        for principal in found.stdout.decode(errors="replace").splitlines():
            if ssh_keygen(data, "verify", "-n", NAMESPACE, "-f", signers, "-I", principal,
                          "-s", file.name).returncode == 0:
                return f"{principal}, with {key}"
    raise Refusal(f"signed with {key}, which {signers} does not allow")
