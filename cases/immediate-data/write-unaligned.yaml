format: 1
title: A write with immediate data lands exactly, at an odd address and across a page boundary
parties:
  initiator: {regions: {src: {size: 11, offset: page-2, fill: pattern}}}
  target:    {regions: {dst: {size: 2*page, access: [remote-write]}, box: {size: 8}}}
connect: [[initiator, target]]
steps:
  - target:    {receive: slot, to: box, if: data-consumes-receive}
  - initiator: {write: put, from: src, to: target.dst(page-5..page+6), data: 0x01010101}
  - target:    {control: completion, data: 0x01010101, rule: write-data-delivered}
  - target:    {expect: memory, at: dst(page-5..page+6), equals: initiator.src, by: either,
                rule: transfer-exact}
  - target:    {expect: memory, at: dst(..page-5), equals: 0xEE, rule: transfer-exact, by: either}
  - target:    {expect: memory, at: dst(page+6..), equals: 0xEE, rule: transfer-exact, by: either}
catches: [write-address-rounded, registration-clears-ends]
