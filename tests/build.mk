# Tests that are too long for `make test`.

.PHONY: test-steady
test-steady: all
	PLUGFEST_BUILD=$(abspath $(BUILD)) prove --timer --exec '$(PYTHON) -B -m tests.tap' \
		tests/e2e/steady_verdicts.py
