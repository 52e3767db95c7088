format: 1
title: A refused request for a key leaves the region that has it
needs: [ofi, target.chosen-keys, key_bits >= 16]
addressing: offset
parties:
  target:
    regions:
      holder: {size: 8, key: 0x77, access: [remote-write]}
      rival: {size: 8, key: 0x77, access: [remote-write], later: yes}
  initiator: {regions: {src: {size: 8, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - target:    {register: rival, status: FI_ENOKEY, rule: OFI-06, stop: yes}
  - initiator: {write: put, from: src, to: target.holder, until: delivered}
  - initiator: {expect: outcome, of: put, status: success, rule: OFI-MR-16, by: target}
  - target:    {expect: memory, at: holder, equals: initiator.src, rule: OFI-MR-16}
  - target:    {expect: memory, at: rival, equals: unchanged, rule: OFI-MR-16}
catches: [refused-key-evicts-holder, second-registration-refused]
