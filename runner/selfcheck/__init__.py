"""`plugfest selfcheck`: shows that every case can fail. See docs/faults.md."""
