format: 1
title: On a selective receive queue, only the receives that ask for it complete
needs: [ofi, send-after-send, reliable]
parties:
  receiver:
    endpoints: {ep: {ofi.selective-receives: yes}}
    regions: {dst: {size: 16}}
  sender: {regions: {src: {size: 16, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: quiet, to: dst(..8), signal: no}
  - receiver: {receive: loud, to: dst(8..)}
  - sender:   {send: a, from: src(..8)}
  - sender:   {send: b, from: src(8..)}
  - receiver: {expect: completion, of: loud, rule: OFI-EP-10}
  - receiver: {ofi.await_memory: dst}
  - receiver: {expect: nothing, of: quiet, rule: OFI-EP-10}
  - receiver: {expect: memory, at: dst, equals: sender.src, rule: OFI-EP-10}
catches: [receives-never-suppressed, receive-spoils-segment-ends, receive-shows-stale-error]
