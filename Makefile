# make            builds build/plugfest, the adapters and the reference
# make setup      installs what is missing (Debian)
# make run        tests every implementation on this machine and writes the HTML report
# make test       runs the unit and end-to-end tests
# make lint       runs the linters and the type checker
# make install    installs under PREFIX; see also uninstall, dist and deb
#
# Each part describes itself in a build.mk of its own; mk/config.mk says how.

.DEFAULT_GOAL := all

ifneq ($(filter setup,$(MAKECMDGOALS)),)
# What gets built depends on the headers that exist, and make looks for them as it reads its
# files. So the goals that follow `setup` go to a second make, which starts afterwards.
AFTER_SETUP := $(filter-out setup,$(MAKECMDGOALS))
.PHONY: setup $(AFTER_SETUP)
setup:
	@mk/setup.sh mk/packages/build.txt $(wildcard $(AFTER_SETUP:%=mk/packages/%.txt))
	$(if $(AFTER_SETUP),@$(MAKE) --no-print-directory -j$$(nproc) all \
		$(if $(filter test,$(AFTER_SETUP)),test-programs))
	$(if $(AFTER_SETUP),@$(MAKE) --no-print-directory $(AFTER_SETUP))
$(AFTER_SETUP): setup
	@:
else
include mk/config.mk
include $(sort $(wildcard */build.mk impls/*/build.mk))
include mk/goals.mk
include mk/install.mk
include mk/lint.mk
endif
