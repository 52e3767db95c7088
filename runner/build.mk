# The program. Its data stays in the checkout, which it finds through one link.

PROGRAM := $(BUILD)/plugfest
RUNNER_OBJECTS := $(call objects,util/*.c runner/*.c runner/*/*.c)
RUNNER_LIBS := $(shell $(PKG_CONFIG) --libs yaml-0.1 jansson libmd 2>/dev/null) -ldl -lm

PRODUCTS += $(PROGRAM) $(SHARE)/cases

$(PROGRAM): LIBS := $(RUNNER_LIBS)
$(PROGRAM): $(RUNNER_OBJECTS)
	$(link-program)

$(SHARE)/cases:
	@mkdir -p $(@D)
	@ln -sfn "$$(realpath --relative-to=$(@D) cases)" $@

RUNNER_TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/unit/runner/test_*.c))
UNIT_TESTS += $(RUNNER_TESTS)

$(RUNNER_TESTS): LIBS := $(RUNNER_LIBS) -lcmocka
$(RUNNER_TESTS): $(BUILD)/%: $(BUILD)/obj/%.o $(filter-out %/cli/main.o,$(RUNNER_OBJECTS))
	$(link-program)

RESULTS := reports/out

# What the run finds in third parties is its output, not its failure.
run: all
	@mkdir -p $(RESULTS)
	@rm -f $(RESULTS)/results.json
	@$(PROGRAM) run --all -j $$(nproc) --format summary --json $(RESULTS)/results.json; \
		case $$? in 0 | 1 | 3) ;; *) exit 1 ;; esac
	@$(PROGRAM) report $(RESULTS)/results.json -o $(RESULTS)
