format: 1
title: A disconnect with an unknown flag is refused, and leaves the connection alone
parties:
  owner: {}
  other: {}
connect: [[owner, other]]
steps:
  - owner: {dat.ep_disconnect: ep, flags: 0x40, status: DAT_INVALID_PARAMETER, rule: DISC-11}
catches: [close-flags-unchecked]
