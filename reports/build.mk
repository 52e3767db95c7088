# The report's benchmark, the test that needs Slurm, and the record of the levels' editions.

.PHONY: bench-report test-slurm editions

bench-report: all
	PLUGFEST_BUILD=$(abspath $(BUILD)) $(PYTHON) -B -m tests.reports.benchmark

test-slurm: all
	$(PROVE) tests/matrix/slurm.py

editions: all
	PLUGFEST=$(abspath $(BUILD))/plugfest $(PYTHON) -B -m reports.certification.release
