"""Turns result files into pages, diffs, baselines and certificates."""
