# The verbs adapter. libibverbs is linked, not opened by name: its header's inline calls need it.

ifeq ($(HAVE_VERBS),yes)
PRODUCTS += $(MODULES)/adapter-verbs.so $(MODULES)/adapter-verbs.json $(MODULES)/export-verbs.yaml
$(MODULES)/adapter-verbs.so: LIBS := -lrdmacm -libverbs -ldl -pthread
$(MODULES)/adapter-verbs.so: $(call objects,impls/verbs/*.c)
$(MODULES)/adapter-verbs.so: $(call objects,impls/native/*.c util/alloc.c util/text.c)
	$(link-module)
else
$(call left-out,the verbs adapter,librdmacm-dev)
endif
