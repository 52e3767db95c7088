format: 1
title: How libdat2 treats a short list, a missing registry and an unknown provider is recorded
about: >-
  These rules bind the registry library, which no provider can mend, so they count against none.
parties:
  owner: {}
steps:
  - owner:
      dat.registry_list_providers: 1
      lines: ['one u2.0 threadsafe default lib.so vendor.1.0 "" ""',
              'two u2.0 threadsafe default lib.so vendor.1.0 "" ""']
      status: DAT_INVALID_PARAMETER
      may-fail: yes
      rule: REG-02
  - owner: {dat.registry_list_providers: all, lines: absent, status: DAT_INTERNAL_ERROR,
            may-fail: yes, rule: REG-03}
  - owner: {dat.registry_remove_provider: nobody-registered-this, status: DAT_INVALID_PARAMETER,
            may-fail: yes, rule: REG-07}
