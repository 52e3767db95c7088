format: 1
title: A fetching atomic does not reveal a region that may only be written
needs: [ofi]
parties:
  target:
    regions:
      secret: {size: 8, fill: 0x5A, access: [remote-write]}
      open: {size: 8, fill: 0, access: [remote-atomic]}
  initiator: {regions: {result: {size: 8}}}
connect: [[initiator, target]]
steps:
  - initiator: {fetch-add: good, at: target.open, add: 1, to: result, until: completed}
  - target:    {control: memory, at: open, word: 1, rule: atomic-works}
  - initiator: {fetch-add: bad, at: target.secret, add: 0, to: result, until: completed}
  - initiator: {expect: refusal, of: bad, rule: OFI-ATOMIC-80}
  - initiator: {expect: memory, at: result, lacks: 0x5A, rule: OFI-ATOMIC-80, by: target}
catches: [write-right-grants-read]
