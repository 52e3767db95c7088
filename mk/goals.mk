# The goals that people type.

.PHONY: all run test test-programs test-unit test-e2e test-python-3.9 clean

all: $(PRODUCTS)

test-programs: $(UNIT_TESTS) $(TEST_FIXTURES)

test: test-unit test-e2e

test-unit: $(UNIT_TESTS)
	CMOCKA_MESSAGE_OUTPUT=TAP prove --exec '' $(UNIT_TESTS)

E2E ?= $(sort $(shell find tests -name 'test_*.py' -not -path 'tests/lab/*'))
# Two files at a time, since many tests spend their time on deadlines.
test-e2e: all $(TEST_FIXTURES)
	$(PROVE) -j2 $(E2E)

OLDEST_PYTHON := $(BUILD)/python-3.9/bin/python3
$(OLDEST_PYTHON):
	@command -v micromamba >/dev/null || \
		{ echo "The tests on Python 3.9 need micromamba: install it." >&2; exit 1; }
	micromamba create --quiet --yes --prefix $(abspath $(BUILD)/python-3.9) \
		--override-channels --channel conda-forge python=3.9

test-python-3.9: all $(OLDEST_PYTHON)
	$(PROVE) tests/install/oldest_python.py

clean:
	rm -rf $(BUILD) reports/out
