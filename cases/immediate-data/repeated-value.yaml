format: 1
title: Equal values are delivered one by one, even while the target does not read its queue
parties:
  target:    {regions: {dst: {size: 8, access: [remote-write]}, box: {size: 8}}}
  initiator: {regions: {src: {size: 8, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - target: {hold: rx}
  - repeat: 8
    steps:
      - target:    {receive: slot, to: box($i..$i+1), if: data-consumes-receive}
      - initiator: {write: put, from: src, to: target.dst, data: 0x01010101}
  - target: {release: rx}
  - repeat: 8
    steps:
      - target: {expect: completion, data: 0x01010101, rule: write-data-delivered}
  - initiator: {settle: ep}
  - target:    {expect: nothing, rule: write-data-delivered}
catches: [equal-data-coalesced, write-data-completes-twice]
