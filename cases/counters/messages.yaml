format: 1
title: Each message counts once at its sender and once at its receiver
needs: [ofi, counters]
vary:
  call:
    plain:  {form: default, len: 8}
    large:  {form: default, len: min(300KiB max_message)}
    inject: {form: inject, len: 8}
parties:
  sender:
    endpoints: {ep: {ofi.counters: [send, receive]}}
    regions: {src: {size: $len, fill: pattern}}
  receiver:
    endpoints: {ep: {ofi.counters: [send, receive]}}
    regions: {dst: {size: $len}}
connect: [[sender, receiver]]
steps:
  - repeat: 3
    steps:
      - receiver: {receive: inbox, to: dst}
      - sender:   {send: message, from: src, form: $form}
      - receiver: {expect: completion, of: inbox, rule: OFI-EP-25}
      - receiver: {ofi.cntr_read: ep, of: receive, until: $i+1, facts: {value: $i+1, errors: 0},
                   rule: OFI-EP-20}
      - sender:   {ofi.cntr_read: ep, of: send, until: $i+1, facts: {value: $i+1, errors: 0},
                   rule: OFI-CNTR-01}
  - sender:   {ofi.cntr_read: ep, of: receive, facts: {value: 0}, rule: OFI-EP-20}
  - receiver: {ofi.cntr_read: ep, of: send, facts: {value: 0}, rule: OFI-EP-19}
catches: [counters-share-one-value, counter-one-ahead, later-receive-shows-stale-error]
