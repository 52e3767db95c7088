# The reference: an engine, and a face for each API that can be built here.

REF_ENGINE_SOURCES := $(wildcard impls/ref/wire/*.c impls/ref/engine/*.c)
REF_ENGINE_OBJECTS := $(call objects,$(REF_ENGINE_SOURCES))

REF_TESTS := $(BUILD)/tests/unit/ref
REF_ENGINE_TESTS := $(addprefix $(REF_TESTS)/test_,wire startup bad_peer engine)
UNIT_TESTS += $(REF_ENGINE_TESTS)
$(REF_ENGINE_TESTS): LIBS := -lcmocka
$(REF_ENGINE_TESTS): $(REF_TESTS)/%: $(BUILD)/obj/tests/unit/ref/%.o \
		$(call objects,tests/unit/ref/rig.c) $(REF_ENGINE_OBJECTS)
	$(link-program)

ifeq ($(HAVE_DAT),yes)
PRODUCTS += $(PROVIDERS)/libdat-ref.so
# libdat2 unloads a provider with its last IA. Stale handles still lead to its code, and so does
# the progress thread of an IA that is open at exit.
$(PROVIDERS)/libdat-ref.so: LIBS := -ldat2 -Wl,-z,nodelete
$(PROVIDERS)/libdat-ref.so: $(call objects,impls/ref/dat/*.c) $(REF_ENGINE_OBJECTS)
	$(link-module)

REF_DAT_TESTS := $(addprefix $(REF_TESTS)/test_dat_,provider page_list)
UNIT_TESTS += $(REF_DAT_TESTS)
$(REF_DAT_TESTS): LIBS := -lcmocka -ldat2
$(REF_DAT_TESTS): $(REF_TESTS)/%: $(BUILD)/obj/tests/unit/ref/%.o \
		$(call objects,tests/unit/ref/consumer.c) | $(PROVIDERS)/libdat-ref.so
	$(link-program)
endif

# make fuzz-wire [FUZZ_SECONDS=N] feeds the engine what a peer might send. It keeps its corpus.
FUZZ_SECONDS ?= 600
TEST_FIXTURES += $(BUILD)/fuzz/wire
$(BUILD)/fuzz/wire: tests/fuzz/fuzz_wire.c $(REF_ENGINE_SOURCES) \
		$(wildcard impls/ref/wire/*.h impls/ref/engine/*.h)
	@mkdir -p $(@D)
	$(QUIET)clang $(PROJECT_CPPFLAGS) -std=c11 -O1 -g -fsanitize=fuzzer,address,undefined \
		-fno-sanitize-recover=all -o $@ $(filter %.c,$^)

.PHONY: fuzz-wire
fuzz-wire: $(BUILD)/fuzz/wire
	$(PYTHON) tests/fuzz/wire_seeds.py $<-corpus
	$< -max_total_time=$(FUZZ_SECONDS) -timeout=30 -artifact_prefix=$<- $<-corpus

# make test-sanitizers runs the unit tests, and every case on the reference, in two more builds.
.PHONY: test-sanitizers test-asan test-tsan test-sanitized
test-sanitizers: test-asan test-tsan
test-asan:
	$(MAKE) BUILD=$(BUILD)/asan SANITIZE=address,undefined test-sanitized
test-tsan:
	$(MAKE) BUILD=$(BUILD)/tsan SANITIZE=thread test-sanitized
test-sanitized: all test-unit
	$(PROVE) tests/ref/sanitized.py

-include impls/ref/ofi/build.mk
