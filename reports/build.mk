# The reports, the certification levels and the matrix are run or read from the share folder.

REPORT_FILES := $(wildcard reports/*.py reports/*/*.py reports/templates/* levels/*.yaml \
	runner/matrix/*.py)
PRODUCTS += $(REPORT_FILES:%=$(SHARE)/%)

$(REPORT_FILES:%=$(SHARE)/%): $(SHARE)/%: %
	@install -D -m 644 $< $@

.PHONY: bench-report test-slurm

bench-report: all
	PLUGFEST_BUILD=$(abspath $(BUILD)) $(PYTHON) -B -m tests.reports.benchmark

test-slurm: all
	PLUGFEST_BUILD=$(abspath $(BUILD)) prove --exec '$(PYTHON) -B -m tests.tap' tests/matrix/slurm.py
