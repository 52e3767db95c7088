# The tests that need the lab.

.PHONY: test-lab test-lab-faults test-lab-full

LAB_TESTS ?= $(sort $(wildcard tests/lab/test_*.py))
test-lab-faults: LAB_TESTS = tests/lab/seeded_faults.py
test-lab-full: LAB_TESTS += $(addprefix tests/lab/,certification.py kernel_crash.py seeded_faults.py)
test-lab-full: export PLUGFEST_LAB_FULL := 1
test-lab test-lab-faults test-lab-full: all
	$(PROVE) $(LAB_TESTS)
