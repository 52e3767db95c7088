# The reference: an engine, and a face for each API that can be built here.

REF_ENGINE_OBJECTS := $(call objects,impls/ref/wire/*.c impls/ref/engine/*.c)

-include impls/ref/ofi/build.mk
