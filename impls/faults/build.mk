# The seeded faults and the liberties: one module for each API, with the common faults in both.

# $(call fault-objects,API)
fault-objects = $(call objects,impls/faults/*.c impls/faults/common/*.c \
	impls/faults/$(1)/*.c impls/faults/$(1)/wrap/*.c impls/faults/$(1)/liberties/*.c)

PRODUCTS += $(if $(HAVE_DAT),$(MODULES)/faults-dat.so) $(if $(HAVE_OFI),$(MODULES)/faults-ofi.so)
PRODUCTS += $(if $(HAVE_VERBS),$(MODULES)/faults-verbs.so)

$(MODULES)/faults-dat.so: LIBS := -ldl
$(MODULES)/faults-dat.so: $(call fault-objects,dat)
	$(link-module)

$(MODULES)/faults-ofi.so: $(call fault-objects,ofi)
	$(link-module)

$(MODULES)/faults-verbs.so: LIBS := -pthread
$(MODULES)/faults-verbs.so: $(call fault-objects,verbs)
	$(link-module)
