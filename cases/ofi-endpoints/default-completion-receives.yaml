format: 1
title: FI_COMPLETION as a default serves fi_recv and fi_recvv, and fi_recvmsg's flags replace it
needs: [ofi, default-completion, send-after-send, reliable]
parties:
  receiver:
    endpoints: {ep: {ofi.selective-receives: yes, ofi.receive-flags: FI_COMPLETION}}
    regions: {dst: {size: 24}}
  sender: {regions: {src: {size: 8, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: quiet, to: dst(..8), form: message, signal: no}
  - receiver: {receive: plain, to: dst(8..16)}
  - receiver: {receive: listed, to: dst(16..), form: vector}
  - {repeat: 3, steps: [{sender: {send: message, from: src}}]}
  - receiver: {expect: completion, of: plain, rule: OFI-EP-11}
  - receiver: {expect: completion, of: listed, rule: OFI-EP-11}
  - receiver: {ofi.await_memory: dst}
  - receiver: {expect: nothing, of: quiet, rule: OFI-EP-12}
catches: [receives-never-suppressed, later-receive-shows-stale-error, receive-shows-stale-error]
