format: 1
title: A write with immediate data stays inside a destination that is smaller than its source
about: The extension's header names no code, so only the memory is judged.
needs: [dat]
parties:
  initiator: {regions: {local: {size: 64, fill: pattern}}}
  target: {regions: {remote: {size: 64, access: [remote-write]}, box: {size: 8}}}
connect: [[initiator, target]]
steps:
  - target:    {receive: slot, to: box}
  - initiator: {write: put, from: local, to: target.remote, dat.remote_length: 63, data: 7,
                may-fail: yes}
  - initiator: {settle: ep}
  - target:    {expect: memory, at: remote(63..), equals: unchanged, by: initiator, rule: IMM-80}
catches: [remote-length-ignored]
