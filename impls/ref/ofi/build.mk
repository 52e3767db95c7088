# The reference's OFI face: a provider that libfabric loads from FI_PROVIDER_PATH.

ifeq ($(HAVE_OFI),yes)
PRODUCTS += $(PROVIDERS)/libref-fi.so
# libfabric unloads its providers at exit, when the progress thread of an open fabric still runs.
$(PROVIDERS)/libref-fi.so: LIBS := -lfabric -Wl,-z,nodelete
$(PROVIDERS)/libref-fi.so: $(call objects,impls/ref/ofi/*.c) $(REF_ENGINE_OBJECTS)
	$(link-module)
endif
