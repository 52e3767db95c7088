# make bench [BENCH="small-case loading"] prints each target of docs/speed.md beside its figure.

.PHONY: bench

$(BUILD)/bench/floor: LIBS := -lfabric
$(BUILD)/bench/floor: $(call objects,bench/floor.c util/clock.c)
	$(link-program)

# fi_pingpong listens on every interface, so it gets a network namespace with only loopback.
bench: all $(BUILD)/bench/floor
	unshare --map-root-user --net $(PYTHON) -B -m bench.targets $(BUILD) $(BENCH)
