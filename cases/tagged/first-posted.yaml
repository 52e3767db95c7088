format: 1
title: Of the receives that match, the first that was posted takes the message
needs: [ofi, tagged]
vary:
  order:
    wildcard-first: {first: 0xF, second: 0}
    exact-first:    {first: 0, second: 0xF}
    both-exact:     {first: 0, second: 0}
parties:
  receiver: {regions: {dst: {size: 16}}}
  sender:   {regions: {src: {size: 16, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: one, to: dst(..8), ofi.tag: 5, ofi.ignore: $first}
  - receiver: {receive: two, to: dst(8..), ofi.tag: 5, ofi.ignore: $second}
  - sender:   {send: a, from: src(..8), ofi.tag: 5}
  - receiver: {expect: completion, context: one, rule: OFI-TAG-04}
  - sender:   {send: b, from: src(8..), ofi.tag: 5}
  - receiver: {expect: completion, context: two, rule: OFI-TAG-04}
  - receiver: {expect: memory, at: dst, equals: sender.src, rule: OFI-TAG-04}
catches: [wildcard-receive-goes-last]
