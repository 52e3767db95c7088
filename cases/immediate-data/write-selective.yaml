format: 1
title: Between selective endpoints, a write with immediate data that asks to completes at both ends
parties:
  initiator:
    endpoints: {ep: {selective: yes}}
    regions: {src: {size: 8, fill: pattern}}
  target:
    endpoints: {ep: {selective: yes}}
    regions: {dst: {size: 8, access: [remote-write]}, box: {size: 8}}
connect: [[initiator, target]]
steps:
  - target:    {receive: slot, to: box, if: data-consumes-receive}
  - initiator: {write: put, from: src, to: target.dst, data: 0x01010101}
  - initiator: {expect: completion, of: put, rule: signalled-completes}
  - target:    {expect: completion, data: 0x01010101, rule: write-data-delivered}
catches: [data-suppresses, write-data-shows-stale-error]
