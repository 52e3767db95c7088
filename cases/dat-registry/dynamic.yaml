format: 1
title: The provider has registered its name and version, and cannot be added again or removed in use
parties:
  owner: {}
steps:
  - owner: {dat.query: ia, facts: {same_entry: yes}, rule: REG-08}
  - owner: {dat.ia_open: absent, name: nobody-registered-this, status: DAT_PROVIDER_NOT_FOUND,
            rule: REG-05}
  - owner: {dat.ia_open: future, major: 99, status: error, rule: REG-04}
  - owner: {dat.registry_add_provider: own, status: DAT_PROVIDER_ALREADY_REGISTERED, rule: REG-06}
  - owner: {dat.registry_remove_provider: own, status: DAT_PROVIDER_IN_USE, rule: REG-07}
catches: [api-version-misreported]
