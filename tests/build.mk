# Tests that are too long for `make test`.

.PHONY: test-steady
test-steady: all
	$(PROVE) tests/e2e/steady_verdicts.py

.PHONY: test-stock
test-stock: all
	PLUGFEST_STOCK_FULL=1 $(PROVE) tests/e2e/test_stock_providers.py

.PHONY: test-export
test-export: all
	PLUGFEST_BUILD=$(abspath $(BUILD)) $(PYTHON) -B -m tests.export.sweep stock
	PLUGFEST_BUILD=$(abspath $(BUILD)) $(PYTHON) -B -m tests.export.sweep seeded $(SHARD)

# Of the failures that `make test-lab-full` has left in its result files.
.PHONY: test-export-lab
test-export-lab: all
	PLUGFEST_BUILD=$(abspath $(BUILD)) $(BUILD)/plugfest lab -- \
	    $(PYTHON) -B -m tests.export.sweep lab $(wildcard $(BUILD)/lab/*.json)

.PHONY: test-blame
test-blame: all
	SHARD=$(SHARD) $(PROVE) tests/e2e/one_sided_faults.py

# `make test` tries each liberty on a tenth of the cases.
.PHONY: test-liberties
test-liberties: all
	$(BUILD)/plugfest selfcheck --only liberties

.PHONY: test-explore
test-explore: all
	$(PROVE) tests/explore/long_runs.py
