# Installing and packaging.

.PHONY: install uninstall dist deb

PREFIX ?= /usr/local
ROOT = $(DESTDIR)$(PREFIX)

SHARED_FILES = $(shell find cases spec-refs levels measurements schemas impls/known impls/profiles \
	impls/lab reports runner/matrix runner/selfcheck -type f -not -name build.mk -not -name '*.pyc' \
	-not -path 'reports/out/*')
MODULE_FILES = $(patsubst $(BUILD)/%,%,$(filter $(MODULES)/%,$(PRODUCTS)))
fill-in = sed 's|@VERSION@|$(VERSION)|; s|@PREFIX@|$(PREFIX)|' $(1) >"$(ROOT)/$(2)"

# A case that an earlier version had must not linger in the suite.
install: all uninstall
	install -d "$(ROOT)/share/plugfest" "$(ROOT)/share/doc/plugfest" "$(ROOT)/share/man/man1" \
		"$(ROOT)/lib/pkgconfig"
	install -D -t "$(ROOT)/bin" $(PROGRAM)
	@for module in $(MODULE_FILES); do \
		install -D -m 644 $(BUILD)/$$module "$(ROOT)/$$module" || exit; done
	@umask 022; cp --parents --no-preserve=mode $(SHARED_FILES) "$(ROOT)/share/plugfest"
	@umask 022; cp -r --no-preserve=mode README.md CHANGELOG.md LICENSE docs "$(ROOT)/share/doc/plugfest"
	install -D -m 644 -t "$(ROOT)/include/plugfest" impls/adapter.h impls/dat/dat_page_list.h
	install -D -m 644 packaging/completion.bash "$(ROOT)/share/bash-completion/completions/plugfest"
	@umask 022; $(call fill-in,packaging/plugfest.pc,lib/pkgconfig/plugfest.pc)
	@umask 022; $(call fill-in,packaging/plugfest.1,share/man/man1/plugfest.1)

# Other people's adapters and providers in lib/plugfest stay.
uninstall:
	@rm -rf "$(ROOT)/share/plugfest" "$(ROOT)/share/doc/plugfest" "$(ROOT)/include/plugfest"
	@rm -f $(foreach file,bin/plugfest lib/pkgconfig/plugfest.pc share/man/man1/plugfest.1 \
		share/bash-completion/completions/plugfest \
		$(MODULE_FILES),"$(ROOT)/$(file)")
	@rmdir "$(ROOT)/lib/plugfest/providers" "$(ROOT)/lib/plugfest" 2>/dev/null || :

dist:
	@mkdir -p $(BUILD)
	git archive --prefix=plugfest-$(VERSION)/ -o $(BUILD)/plugfest-$(VERSION).tar.gz HEAD

deb: all
	rm -rf $(BUILD)/deb
	@$(MAKE) --no-print-directory install PREFIX=/usr DESTDIR=$(abspath $(BUILD))/deb/root
	packaging/deb.sh $(BUILD)/deb $(VERSION) $(BUILD)
