"""Tells whether two descriptions are of one build, set up in one way."""

from reports import merge
from reports.shape import Json


def build_of(entry: Json) -> object:
    """runner/output/journal.c tells a change by the same parts."""
    in_kernel = "kernel-driver" in entry.get("capabilities", [])
    # Slurm sets Slingshot's variables anew for each job step.
    lasting = {name: value for name, value in entry.get("environment", {}).items()
               if not name.startswith("SLINGSHOT_")}
    return (merge.identity(entry), lasting, entry.get("facts", {}).get("firmware"),
            entry.get("kernel") if in_kernel else None)


def code_of(entry: Json) -> object:
    """Twins share this. They would share their faults too, wherever they run."""
    options = entry.get("options", {})
    files = [entry.get(part, {}).get("digest") for part in ("library", "provider")]
    return (entry.get("spec", "").partition(",")[0], files, entry.get("facts", {}).get("firmware"),
            options.get("fault"), options.get("liberty"))
