# The goals that people type.

.PHONY: all run test test-programs test-unit test-e2e clean

all: $(PRODUCTS)

test-programs: $(UNIT_TESTS) $(TEST_FIXTURES)

test: test-unit test-e2e

test-unit: $(UNIT_TESTS)
	CMOCKA_MESSAGE_OUTPUT=TAP prove --exec '' $(UNIT_TESTS)

E2E ?= $(sort $(shell find tests -name 'test_*.py' -not -path 'tests/lab/*'))
test-e2e: all $(TEST_FIXTURES)
	PLUGFEST_BUILD=$(abspath $(BUILD)) prove --timer --exec '$(PYTHON) -B -m tests.tap' $(E2E)

clean:
	rm -rf $(BUILD) reports/out
