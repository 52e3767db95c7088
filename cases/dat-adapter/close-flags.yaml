format: 1
title: A close with an unknown flag is refused, and leaves the IA open
parties:
  owner: {}
steps:
  - owner: {dat.ia_open: second}
  - owner: {dat.ia_close: second, flags: 0x40, status: DAT_INVALID_PARAMETER, rule: IA-10}
catches: [close-flags-unchecked]
