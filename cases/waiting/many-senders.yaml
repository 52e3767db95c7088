format: 1
title: One multi-receive buffer takes what several senders have left waiting
needs: [ofi, multi-receives, connectionless, retries-sends]
vary:
  len: [64, 40960]
parties:
  receiver: {regions: {dst: {size: 6*$len+1MiB}}}
  a: {regions: {src: {size: $len, fill: 1}}}
  b: {regions: {src: {size: $len, fill: 2}}}
  c: {regions: {src: {size: $len, fill: 3}}}
connect: [[a, receiver], [b, receiver], [c, receiver]]
steps:
  - repeat: 2
    steps:
      - a: {send: of-a, from: src, within: 500}
      - b: {send: of-b, from: src, within: 500}
      - c: {send: of-c, from: src, within: 500}
  - receiver: {drain: 8}
  - receiver: {ofi.multi_recv: all, to: dst, flags: FI_MULTI_RECV}
  - receiver: {ofi.multi_recv_wait: all, messages: 6, rule: OFI-MSG-23,
               facts: {count: 6, errors: 0, contents: {has: $len-of-1 $len-of-2 $len-of-3}}}
catches: [multi-receive-length-off]
