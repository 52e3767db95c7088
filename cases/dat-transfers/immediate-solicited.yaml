format: 1
title: A write with immediate data that is accepted with the solicited flag keeps its value
about: No text says that this call takes the flag, so a refusal is only recorded.
needs: [dat, dat-solicited]
parties:
  initiator: {regions: {src: {size: 8, fill: pattern}}}
  target: {regions: {dst: {size: 8, access: [remote-write]}, box: {size: 8}}}
connect: [[initiator, target]]
steps:
  - target:    {receive: slot, to: box}
  - initiator: {write: put, from: src, to: target.dst, data: 0x11223344, dat.flags: solicited,
                status: success, may-fail: yes, rule: IMM-02, stop: yes}
  - target:    {expect: completion, of: slot, data: 0x11223344, rule: IMM-02, by: either,
                convention: data-byte-order}
  - target:    {expect: memory, at: dst, equals: initiator.src, rule: IMM-08}
catches: [solicited-write-loses-data, write-skips-last-byte]
