format: 1
title: A raw key can be mapped at the peer and used there
needs: [ofi]
parties:
  target: {regions: {dst: {size: 64, access: [remote-write], later: yes, ofi.raw-key: yes}}}
  initiator: {regions: {src: {size: 32, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - target:    {register: dst, status: success, rule: OFI-MR-17, stop: yes}
  - initiator: {write: put, from: src, to: target.dst(32..), until: delivered}
  - initiator: {expect: outcome, of: put, status: success, rule: OFI-MR-19, by: either}
  - target:    {expect: memory, at: dst(32..), equals: initiator.src, rule: OFI-MR-19, by: either}
catches: [mapped-key-off-by-one, remote-registration-refused]
