# Linters. `make lint ONLY=impls/ref` keeps to some folders or files.

.PHONY: lint lint-c lint-python lint-shell format

ONLY ?= $(wildcard .ci bench impls mk reports runner tests util)
lint-files = $(sort $(shell find $(ONLY) -type f \( $(1) \)))
C_FILES = $(call lint-files,-name '*.[ch]')
PYTHON_FILES = $(call lint-files,-name '*.py')
SHELL_FILES = $(call lint-files,-name '*.sh' -o -name '*.bash' -o -path .ci/run)
TYPED_FILES = $(filter-out tests/%,$(PYTHON_FILES))

lint: lint-c lint-python lint-shell

lint-c:
	$(if $(C_FILES),@clang-format --dry-run -Werror $(C_FILES))
	@printf '%s\n' $(filter %.c,$(C_FILES)) | xargs -r -P $$(nproc) -I FILE \
		clang-tidy --quiet FILE -- $(PROJECT_CPPFLAGS) -std=c11 -fno-caret-diagnostics

lint-python:
	$(if $(PYTHON_FILES),@flake8 $(PYTHON_FILES))
	$(if $(TYPED_FILES),@mypy --strict --python-version 3.9 --explicit-package-bases \
		--namespace-packages --cache-dir $(BUILD)/mypy $(TYPED_FILES))

lint-shell:
	$(if $(SHELL_FILES),@shellcheck $(SHELL_FILES))

format:
	clang-format -i $(C_FILES)
