format: 1
title: FI_COMPLETION as a default serves the plain calls, and a call's own flags replace it
needs: [ofi, default-completion, send-after-send, reliable]
parties:
  sender:
    endpoints: {ep: {selective: yes, ofi.transmit-flags: FI_COMPLETION}}
    regions: {src: {size: 8}}
  receiver: {regions: {dst: {size: 8}}}
connect: [[sender, receiver]]
steps:
  - repeat: 3
    steps: [{receiver: {receive: inbox, to: dst}}]
  - sender:   {send: quiet, from: src, form: message, signal: no}
  - sender:   {send: plain, from: src}
  - sender:   {send: listed, from: src, form: vector}
  - sender:   {expect: completion, of: plain, rule: OFI-EP-11}
  - sender:   {expect: completion, of: listed, rule: OFI-EP-11}
  - receiver: {await: inbox}
  - sender:   {expect: nothing, of: quiet, rule: OFI-EP-12}
catches: [defaults-added-to-flags, send-shows-stale-error]
