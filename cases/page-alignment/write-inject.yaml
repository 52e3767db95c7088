format: 1
title: An injected write that crosses a page boundary lands exactly
needs: [read-after-write]
vary:
  len: [2, max(3 min(max_inject page)-1)]
  addressing: [virtual, offset]
addressing: $addressing
parties:
  target:
    regions: {dst: {size: $len+2, offset: page-2, access: [remote-read, remote-write]}}
  initiator: {regions: {src: {size: $len, offset: page-1, fill: pattern}, copy: {size: $len}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: put, from: src, to: target.dst(1..$len+1), form: inject}
  - initiator: {read: get, from: target.dst(1..$len+1), to: copy, until: completed}
  - target:    {expect: memory, at: dst(1..$len+1), equals: initiator.src, rule: transfer-exact}
  - target:    {expect: memory, at: dst(..1), equals: 0xEE, rule: transfer-exact}
  - target:    {expect: memory, at: dst($len+1..), equals: 0xEE, rule: transfer-exact}
catches: [write-address-rounded, registration-clears-ends]
