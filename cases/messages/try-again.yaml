format: 1
title: A send that was put off with -FI_EAGAIN arrives once, when it is tried again
about: >-
  The sender's context holds 8 operations, and it posts 40 with no progress until one is put off.
  Where none is, nothing is judged.
needs: [ofi, retries-sends, send-after-send]
parties:
  sender:
    endpoints: {ep: {depth: 8, ofi.size: 8, transmit: tx}}
    queues: {tx: {depth: 64}}
    regions: {src: {size: 40*8, fill: pattern}}
  receiver: {regions: {dst: {size: 41*8}}}
connect: [[sender, receiver]]
steps:
  - repeat: 41
    steps: [{receiver: {receive: inbox, to: dst(8*$i..8*$i+8)}}]
  - sender:   {ofi.send_burst: ep, from: src, size: 8, facts: {put_off: {at-least: 1}},
               may-fail: yes, rule: OFI-MSG-26, stop: yes}
  - repeat: 40
    steps: [{receiver: {expect: completion, len: 8, rule: OFI-MSG-26, by: sender}}]
  - receiver: {expect: memory, at: dst(..40*8), equals: sender.src, rule: OFI-MSG-26, by: sender}
  - receiver: {expect: memory, at: dst(40*8..), equals: unchanged, rule: OFI-MSG-26, by: sender}
catches: [again-has-sent, later-receive-shows-stale-error]
