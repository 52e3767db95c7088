# The report's benchmark, and the test that needs Slurm.

.PHONY: bench-report test-slurm

bench-report: all
	PLUGFEST_BUILD=$(abspath $(BUILD)) $(PYTHON) -B -m tests.reports.benchmark

test-slurm: all
	$(PROVE) tests/matrix/slurm.py
