format: 1
title: Messages of two endpoints wait for an empty pool, and each gets a receive of its own
needs: [retries-sends, not endpoint-keys]
vary:
  len: [64, 300KiB]
parties:
  receiver:
    pools: [shared]
    endpoints: {one: {pool: shared}, two: {pool: shared}}
    regions: {dst: {size: 4*$len}}
  sender:
    endpoints: [one, two]
    regions: {src: {size: $len, fill: 0x5A}}
connect: [[sender.one, receiver.one], [sender.two, receiver.two]]
steps:
  - repeat: 2
    steps:
      - sender: {send: a, endpoint: one, from: src, may-fail: yes, stop: yes}
      - sender: {send: b, endpoint: two, from: src, may-fail: yes, stop: yes}
  - {repeat: 8, steps: [{receiver: {control: nothing, rule: message-waits-for-receive}}]}
  - repeat: 4
    steps:
      - receiver: {receive: inbox, pool: shared, to: dst($i*$len..$i*$len+$len)}
      - receiver: {expect: completion, of: inbox, len: $len, rule: message-waits-for-receive,
                   stop: yes}
  - receiver: {expect: memory, at: dst, equals: 0x5A, rule: pool-serves-all}
catches: [large-send-loses-last-byte, receive-spoils-segment-ends]
