# The reports are Python, run from the share folder.

REPORT_FILES := $(wildcard reports/*.py reports/*/*.py reports/templates/*)
PRODUCTS += $(REPORT_FILES:%=$(SHARE)/%)

$(SHARE)/reports/%: reports/%
	@install -D -m 644 $< $@

.PHONY: bench-report
bench-report: all
	PLUGFEST_BUILD=$(abspath $(BUILD)) $(PYTHON) -B -m tests.reports.benchmark
