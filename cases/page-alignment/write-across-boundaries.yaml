format: 1
title: A write that ends at, starts at or crosses any page boundary changes only its own bytes
about: The region starts 100 bytes into a page, so its own offsets and the pages' do not agree.
vary:
  span:
    ends-at:       {from: ($i+1)*page-109, to: ($i+1)*page-100}
    starts-at:     {from: ($i+1)*page-100, to: ($i+1)*page-91}
    one-each-side: {from: ($i+1)*page-101, to: ($i+1)*page-99}
    over-a-page:   {from: ($i+1)*page-101, to: ($i+2)*page-99}
    region-offset: {from: ($i+1)*page-1, to: ($i+1)*page+1}
  addressing: [virtual, offset]
addressing: $addressing
parties:
  target:    {regions: {dst: {size: 5*page, offset: 100, access: [remote-write]}}}
  initiator: {regions: {src: {size: 5*page, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - repeat: 3
    steps:
      - target:    {fill: dst, with: 0xEE}
      - initiator: {write: put, from: src($from..$to), to: target.dst($from..$to), until: delivered}
      - target:    {expect: memory, at: dst($from..$to), equals: initiator.src($from..$to),
                    rule: transfer-exact}
      - target:    {expect: memory, at: dst(..$from), equals: 0xEE, rule: transfer-exact}
      - target:    {expect: memory, at: dst($to..), equals: 0xEE, rule: transfer-exact}
catches: [write-address-rounded, write-one-byte-long]
