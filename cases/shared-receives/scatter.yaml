format: 1
title: A message fills the segments of a pool's receive in order, and stops where it ends
needs: [not endpoint-keys]
parties:
  receiver:
    pools: [shared]
    endpoints: {ep: {pool: shared}}
    regions: {box: {size: 400}}
  sender: {regions: {src: {size: 130, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: message, pool: shared, to: [box(300..), box(..100), box(150..200)]}
  - sender:   {send: put, from: src}
  - receiver: {expect: completion, of: message, len: 130, rule: pool-receive-works}
  - receiver: {expect: memory, at: box(300..), equals: sender.src(..100), rule: scatter-in-order}
  - receiver: {expect: memory, at: box(..30), equals: sender.src(100..), rule: scatter-in-order}
  - receiver: {expect: memory, at: box(100..300), equals: unchanged, rule: scatter-in-order}
catches: [segments-sorted-by-address, receive-counts-header]
