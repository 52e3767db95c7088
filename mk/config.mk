# Compiler settings, the layout of the build folder, and the rules that every part shares.
#
# A part's build.mk adds its files to PRODUCTS and its cmocka programs to UNIT_TESTS, and links
# them with $(link-program) or $(link-module). Sources include headers by their path from the root.

VERSION := 0.2.0

BUILD ?= build
# The build folder mirrors an installation, so that one search finds the parts in both.
MODULES := $(BUILD)/lib/plugfest
PROVIDERS := $(MODULES)/providers
SHARE := $(BUILD)/share/plugfest

PKG_CONFIG ?= pkg-config
PYTHON ?= python3
CFLAGS ?= -O2 -g
WERROR ?= -Werror
# For example: make BUILD=build-asan SANITIZE=address,undefined
SANITIZE ?=

# $(call ask-for,OPTION) is empty for libraries in the system's folders. PKG_CONFIG_PATH finds others.
ask-for = $(shell for name in libfabric yaml-0.1 jansson libmd; do \
	$(PKG_CONFIG) $(1) $$name 2>/dev/null; done)
# As system headers, so that their warnings are not our errors.
HEADER_FOLDERS := $(patsubst -I%,-isystem %,$(call ask-for,--cflags-only-I))
LIBRARY_FOLDERS := $(patsubst -L%,%,$(call ask-for,--libs-only-L))

PROJECT_CPPFLAGS := -I. $(HEADER_FOLDERS) -D_GNU_SOURCE -DPLUGFEST_VERSION='"$(VERSION)"'
# The run path makes the libfabric that was built against the one that is loaded by default.
PROJECT_LDFLAGS := $(foreach folder,$(LIBRARY_FOLDERS),-L$(folder) -Xlinker -rpath=$(folder))
PROJECT_CFLAGS := -std=c11 -pthread -fPIC -fvisibility=hidden \
	-Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes $(WERROR) \
	-Wno-missing-field-initializers \
	$(if $(SANITIZE),-fsanitize=$(SANITIZE) -fno-sanitize-recover=all -fno-omit-frame-pointer)

PRODUCTS :=
UNIT_TESTS :=
# What the end-to-end tests need besides the products.
TEST_FIXTURES :=

have-header = $(shell $(CC) $(HEADER_FOLDERS) $(CPPFLAGS) -E -include $(1) -xc /dev/null \
	>/dev/null 2>&1 && echo yes)
HAVE_DAT := $(call have-header,dat2/udat.h)
HAVE_OFI := $(call have-header,rdma/fabric.h)
HAVE_VERBS := $(call have-header,rdma/rdma_cma.h)

# $(call objects,PATTERN...) names the object files of the sources that match.
objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(sort $(wildcard $(1))))

# $(call left-out,WHAT,PACKAGE) says why a part is not built.
left-out = $(if $(filter 0,$(MAKELEVEL)),$(info Leaving out $(1): install $(2) to build it.))

# Runs files of Python tests on this build.
PROVE = PLUGFEST_BUILD=$(abspath $(BUILD)) mk/prove.sh --timer --exec '$(PYTHON) -B -m tests.tap'

QUIET := $(if $(V),,@)

define link-program
	@mkdir -p $(@D)
	$(QUIET)$(CC) $(PROJECT_CFLAGS) $(CFLAGS) $(PROJECT_LDFLAGS) $(LDFLAGS) -o $@ \
		$(filter %.o,$^) $(LIBS)
endef

define link-module
	@mkdir -p $(@D)
	$(QUIET)$(CC) $(PROJECT_CFLAGS) $(CFLAGS) $(PROJECT_LDFLAGS) $(LDFLAGS) -shared -o $@ \
		$(filter %.o,$^) $(LIBS)
endef

$(BUILD)/obj/%.o: %.c mk/config.mk
	@mkdir -p $(@D)
	@echo "  CC  $<"
	$(QUIET)$(CC) $(PROJECT_CPPFLAGS) $(CPPFLAGS) $(PROJECT_CFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

.SECONDARY:
.DELETE_ON_ERROR:
-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)
