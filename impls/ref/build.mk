# The reference: an engine, and a face for each API that can be built here.

REF_ENGINE_OBJECTS := $(call objects,impls/ref/wire/*.c impls/ref/engine/*.c)

ifeq ($(HAVE_DAT),yes)
PRODUCTS += $(PROVIDERS)/libdat-ref.so
# libdat2 unloads a provider with its last IA. Stale handles still lead to its code, and so does
# the progress thread of an IA that is open at exit.
$(PROVIDERS)/libdat-ref.so: LIBS := -ldat2 -Wl,-z,nodelete
$(PROVIDERS)/libdat-ref.so: $(call objects,impls/ref/dat/*.c) $(REF_ENGINE_OBJECTS)
	$(link-module)
endif

-include impls/ref/ofi/build.mk
