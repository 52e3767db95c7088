format: 1
title: An error has a defined type, which dat_strerror can name
about: Whether the error class bit is set, and the subtype, are only recorded.
parties:
  owner: {}
steps:
  - owner: {dat.free: zone, status: DAT_INVALID_STATE, rule: GEN-01}
  - owner: {dat.free: zone, status: DAT_INVALID_STATE, facts: {error_class: yes}, rule: GEN-02}
  - owner: {dat.strerror: 0, facts: {major: DAT_SUCCESS}, rule: GEN-10}
  - owner: {dat.strerror: 0x80070000, facts: {major: DAT_INVALID_STATE}, rule: GEN-10}
  - owner: {dat.strerror: 0x80FE0000, status: DAT_INVALID_PARAMETER, rule: GEN-10}
catches: [errno-as-return-value]
