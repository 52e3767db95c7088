format: 1
title: Two peers that read from one connectionless endpoint each get their own answer
needs: [connectionless]
vary:
  len: [8, 256KiB]
parties:
  target: {regions: {src: {size: 2*$len, fill: pattern, access: [remote-read]}}}
  left:   {regions: {dst: {size: $len}}}
  right:  {regions: {dst: {size: $len}}}
connect: [[left, target], [right, target]]
steps:
  - left:   {read: low, from: target.src(..$len), to: dst}
  - right:  {read: high, from: target.src($len..), to: dst}
  - left:   {expect: completion, of: low, queue: tx, rule: outbound-queue}
  - right:  {expect: completion, of: high, queue: tx, rule: outbound-queue}
  - left:   {expect: memory, at: dst, equals: target.src(..$len), rule: read-works, by: target}
  - right:  {expect: memory, at: dst, equals: target.src($len..), rule: read-works, by: target}
  - target: {expect: nothing, rule: plain-rdma-silent}
catches: [read-to-receive-queue, read-spoils-segment-ends, read-completes-at-target]
