format: 1
title: The first and the last byte of a region can each be written and read alone
vary:
  shape:
    aligned:        {offset: 0, size: 2*page}
    one-byte-spill: {offset: page-1, size: page+2}
  addressing: [virtual, offset]
addressing: $addressing
parties:
  target:    {regions: {dst: {size: $size, offset: $offset, access: [remote-read, remote-write]}}}
  initiator: {regions: {src: {size: 2, fill: pattern}, copy: {size: 2}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: put-first, from: src(..1), to: target.dst(..1), until: delivered}
  - initiator: {write: put-last, from: src(1..), to: target.dst($size-1..), until: delivered}
  - initiator: {expect: outcome, of: put-last, status: success, rule: transfer-exact, by: target}
  - target:    {expect: memory, at: dst(..1), equals: initiator.src(..1), rule: transfer-exact}
  - target:    {expect: memory, at: dst(1..$size-1), equals: 0xEE, rule: transfer-exact}
  - target:    {expect: memory, at: dst($size-1..), equals: initiator.src(1..),
                rule: transfer-exact}
  - initiator: {read: get-first, from: target.dst(..1), to: copy(..1), until: completed}
  - initiator: {read: get-last, from: target.dst($size-1..), to: copy(1..), until: completed}
  - initiator: {expect: outcome, of: get-first, status: success, rule: transfer-exact, by: target}
  - initiator: {expect: outcome, of: get-last, status: success, rule: transfer-exact, by: target}
  - initiator: {expect: memory, at: copy, equals: src, rule: transfer-exact, by: target}
catches: [write-address-rounded, region-one-byte-short, write-moves-nothing]
