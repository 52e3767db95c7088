"""`plugfest selfcheck`: checks fail on faults, and not on liberties. See docs/faults.md."""
