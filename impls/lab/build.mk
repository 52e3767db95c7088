# The tests that need the lab.

.PHONY: test-lab test-lab-full

LAB_TESTS ?= $(sort $(wildcard tests/lab/test_*.py))
test-lab-full: LAB_TESTS += tests/lab/certification.py tests/lab/kernel_crash.py
test-lab-full: export PLUGFEST_LAB_FULL := 1
test-lab test-lab-full: all
	$(PROVE) $(LAB_TESTS)
