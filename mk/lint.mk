# Linters. `make lint ONLY=impls/ref` keeps to some folders or files.

.PHONY: lint lint-c lint-python lint-shell tidy format

ONLY ?= $(wildcard .ci bench impls mk packaging reports runner tests util)
lint-files = $(sort $(shell find $(ONLY) -type f \( $(1) \)))
C_FILES := $(call lint-files,-name '*.[ch]')
PYTHON_FILES = $(call lint-files,-name '*.py')
SHELL_FILES = $(call lint-files,-name '*.sh' -o -name '*.bash' -o -path .ci/run)
TYPED_FILES = $(filter-out tests/%,$(PYTHON_FILES))

lint: lint-c lint-python lint-shell

lint-c:
	$(if $(C_FILES),@clang-format --dry-run -Werror $(C_FILES))
	@$(MAKE) --no-print-directory -k -j$$(nproc) tidy

tidy: $(patsubst %.c,$(BUILD)/obj/%.tidy,$(filter %.c,$(C_FILES)))
	@:

$(BUILD)/obj/tests/install/%.tidy: CPPFLAGS += -Iimpls

# The analyzer's default budget for each function is fifteen times this, and too slow for CI.
$(BUILD)/obj/%.tidy: %.c .clang-tidy
	@mkdir -p $(@D)
	@$(CC) $(PROJECT_CPPFLAGS) $(CPPFLAGS) -MM -MP -MT $@ -MF $@.d $<
	@clang-tidy --quiet $< -- $(PROJECT_CPPFLAGS) $(CPPFLAGS) -std=c11 -fno-caret-diagnostics \
		-Xclang -analyzer-config -Xclang max-nodes=15000
	@touch $@

lint-python:
	$(if $(PYTHON_FILES),@flake8 $(PYTHON_FILES))
	$(if $(TYPED_FILES),@mypy --strict --python-version 3.9 --explicit-package-bases \
		--namespace-packages --cache-dir $(BUILD)/mypy $(TYPED_FILES))

lint-shell:
	$(if $(SHELL_FILES),@shellcheck $(SHELL_FILES))

format:
	clang-format -i $(C_FILES)
