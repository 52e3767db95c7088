format: 1
title: >-
  The static registry lists its entries as they are written, and the provider agrees with its own
about: The first steps give a fresh copy of libdat2 a registry file of the case's own.
parties:
  owner: {}
steps:
  - owner:
      dat.registry_list_providers: all
      lines: ['one u2.0 threadsafe default lib.so vendor.1.0 "" ""',
              'two u2.13 nonthreadsafe default lib.so vendor.1.0 "" ""']
      facts: {count: 2, entries: {has: one/2.0/threadsafe two/2.13/nonthreadsafe}}
      rule: REG-10
  - owner:
      dat.registry_list_providers: all
      lines: ['# none u2.0 threadsafe default lib.so vendor.1.0 "" ""',
              'one u2.0 threadsafe default lib.so vendor.1.0 "" "" # remark']
      facts: {entries: one/2.0/threadsafe}
      rule: REG-11
  - owner:
      dat.registry_list_providers: all
      lines: ['one u10.21 threadsafe default lib.so vendor.1.0 "" ""']
      facts: {entries: one/10.21/threadsafe}
      rule: REG-12
  - owner:
      dat.registry_list_providers: all
      lines: [' ', '"a \"b\"" u2.0 threadsafe default lib.so vendor.1.0 "c \\ d" ""']
      facts: {entries: a+"b"/2.0/threadsafe}
      rule: REG-13
  - owner: {dat.registry_list_providers: all, facts: {lists_own: yes}, rule: REG-01}
  - owner: {dat.registry_list_providers: none, status: DAT_INVALID_PARAMETER,
            facts: {count: {at-least: 1}}, rule: REG-02}
  - owner: {dat.query: ia, facts: {same_entry: yes}, rule: REG-08}
catches: [api-version-misreported]
