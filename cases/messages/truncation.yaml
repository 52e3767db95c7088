format: 1
title: A truncated receive says how much was placed and how much was lost
about: >-
  A provider may also report success, or another error, and then nothing is judged but the bytes
  that follow the receive. It may place less than would fit, or nothing, so len is compared with
  the bytes that changed.
needs: [ofi, reliable]
vary:
  shape:
    small: {room: 40, len: 100}
    large: {room: 1000, len: 200KiB}
parties:
  receiver: {regions: {dst: {size: $len}}}
  sender:   {regions: {src: {size: $len, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: inbox, to: dst(..$room)}
  - sender:   {send: message, from: src, may-fail: yes}
  - receiver: {await: inbox}
  - receiver: {expect: memory, at: dst($room..), equals: unchanged, rule: OFI-DOMAIN-04}
  - receiver: {assume: completion, of: inbox, status: FI_ETRUNC}
  - receiver: {expect: completion, of: inbox, status: FI_ETRUNC, rule: OFI-CQ-25,
               facts: {len_is: [exact, unset]}}
  - receiver: {expect: completion, of: inbox, status: FI_ETRUNC, rule: OFI-CQ-80,
               facts: {len_is: {not: unset}, olen: {not: 0}}}
  - receiver: {assume: completion, of: inbox, status: FI_ETRUNC, facts: {olen: {not: 0}}}
  - receiver: {expect: completion, of: inbox, status: FI_ETRUNC, rule: OFI-CQ-24,
               facts: {olen: {at-least: $len-$room}, placed_and_olen: {at-most: $len}}}
catches: [olen-is-whole-length, truncated-len-is-whole-length, truncated-sizes-unset,
          failed-receive-overruns]
