# The reference's OFI face: a provider that libfabric loads from FI_PROVIDER_PATH.

ifeq ($(HAVE_OFI),yes)
PRODUCTS += $(PROVIDERS)/libref-fi.so
# libfabric unloads its providers at exit, when the progress thread of an open fabric still runs.
$(PROVIDERS)/libref-fi.so: LIBS := -lfabric -Wl,-z,nodelete
$(PROVIDERS)/libref-fi.so: $(call objects,impls/ref/ofi/*.c impls/ref/ofi/rdm/*.c) $(REF_ENGINE_OBJECTS)
	$(link-module)

REF_OFI_TESTS := $(addprefix $(REF_TESTS)/test_ofi_,provider modes rdm rdm_bad_peer rdm_crowd \
	vectors contexts)
UNIT_TESTS += $(REF_OFI_TESTS)
$(REF_OFI_TESTS): LIBS := -lcmocka -lfabric
$(REF_OFI_TESTS): $(REF_TESTS)/%: $(BUILD)/obj/tests/unit/ref/%.o \
		$(call objects,tests/unit/ref/application.c tests/unit/ref/nodes.c) \
		| $(PROVIDERS)/libref-fi.so
	$(link-program)

# make libfabric-2 installs conda-forge's build of the current major version, for the tests.
LIBFABRIC_2 := $(BUILD)/libfabric-2/lib/libfabric.so.1
$(LIBFABRIC_2):
	@command -v micromamba >/dev/null || \
		{ echo "The tests on libfabric 2 need micromamba: install it." >&2; exit 1; }
	micromamba create --quiet --yes --prefix $(abspath $(BUILD)/libfabric-2) \
		--override-channels --channel conda-forge libfabric=2.6

# That build has no headers.
LIBFABRIC_2_HEADERS := $(BUILD)/libfabric-2-headers/usr/include/rdma/fabric.h
$(LIBFABRIC_2_HEADERS):
	mk/debian-13-package.sh libfabric-dev $(BUILD)/libfabric-2-headers

.PHONY: libfabric-2 test-libfabric-2 test-libfabric-2-full test-profiles test-modes bench-ofi
libfabric-2: $(LIBFABRIC_2)

test-libfabric-2: all $(LIBFABRIC_2) $(LIBFABRIC_2_HEADERS) $(REF_OFI_TESTS)
	$(PROVE) -j2 tests/ref/libfabric_2.py tests/e2e/mixed_versions.py tests/install/newer_headers.py

test-libfabric-2-full: all $(LIBFABRIC_2)
	$(PROVE) tests/e2e/stock_versions.py

test-profiles: all $(LIBFABRIC_2)
	$(PROVE) tests/e2e/other_paths.py

test-modes: all $(LIBFABRIC_2)
	$(PROVE) tests/ref/every_mode.py

bench-ofi: $(PROVIDERS)/libref-fi.so
	$(PYTHON) -B bench/ofi_pingpong.py $(PROVIDERS) $(BENCH_OPTIONS)
endif
