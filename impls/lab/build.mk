# The lab is Python and shell, run from the share folder.

LAB_FILES := $(wildcard impls/lab/*.py) $(addprefix impls/lab/,init.sh dat.conf kernel.config)
PRODUCTS += $(LAB_FILES:%=$(SHARE)/%)

$(SHARE)/impls/lab/%: impls/lab/%
	@install -D -m 644 $< $@

.PHONY: test-lab test-lab-full

LAB_TESTS ?= $(sort $(wildcard tests/lab/test_*.py))
test-lab-full: export PLUGFEST_LAB_FULL := 1
test-lab test-lab-full: all
	PLUGFEST_BUILD=$(abspath $(BUILD)) prove --timer --exec '$(PYTHON) -B -m tests.tap' $(LAB_TESTS)
