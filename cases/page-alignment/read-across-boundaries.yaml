format: 1
title: A read that ends at, starts at or crosses any page boundary fetches only its own bytes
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
  target:    {regions: {src: {size: 5*page, offset: 100, fill: pattern, access: [remote-read]}}}
  initiator: {regions: {dst: {size: 5*page}}}
connect: [[initiator, target]]
steps:
  - repeat: 3
    steps:
      - initiator: {fill: dst, with: 0xEE}
      - initiator: {read: get, from: target.src($from..$to), to: dst($from..$to), until: completed}
      - initiator: {expect: memory, at: dst($from..$to), equals: target.src($from..$to),
                    rule: transfer-exact, by: either}
      - initiator: {expect: memory, at: dst(..$from), equals: 0xEE, rule: transfer-exact}
      - initiator: {expect: memory, at: dst($to..), equals: 0xEE, rule: transfer-exact}
catches: [read-address-rounded, read-spoils-byte-after, read-spoils-byte-before]
