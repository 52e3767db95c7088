format: 1
title: Closing a connected endpoint raises FI_SHUTDOWN at its peer
needs: [ofi, connected]
parties: {survivor: {}, leaver: {}}
connect: [[leaver, survivor]]
steps:
  - leaver:   {free: ep}
  - survivor: {expect: event, is: ended, endpoint: ep, rule: OFI-CM-06, by: either}
catches: [shutdown-event-lost]
