# The goals that people type.

.PHONY: all run test test-programs test-unit test-e2e test-python-3.9 clean

all: $(PRODUCTS)

test-programs: $(UNIT_TESTS) $(TEST_FIXTURES)

test: test-unit test-e2e

test-unit: $(UNIT_TESTS)
	CMOCKA_MESSAGE_OUTPUT=TAP prove --exec '' $(UNIT_TESTS)

E2E ?= $(sort $(shell find tests -name 'test_*.py' -not -path 'tests/lab/*'))
test-e2e: all $(TEST_FIXTURES)
	PLUGFEST_BUILD=$(abspath $(BUILD)) prove --timer --exec '$(PYTHON) -B -m tests.tap' $(E2E)

OLDEST_PYTHON := $(BUILD)/python-3.9/bin/python3
$(OLDEST_PYTHON):
	@command -v micromamba >/dev/null || \
		{ echo "The tests on Python 3.9 need micromamba: install it." >&2; exit 1; }
	micromamba create --quiet --yes --prefix $(abspath $(BUILD)/python-3.9) \
		--override-channels --channel conda-forge python=3.9

test-python-3.9: all $(OLDEST_PYTHON)
	PLUGFEST_BUILD=$(abspath $(BUILD)) prove --timer --exec '$(PYTHON) -B -m tests.tap' \
		tests/install/oldest_python.py

clean:
	rm -rf $(BUILD) reports/out
