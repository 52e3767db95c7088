format: 1
title: A truncated receive says how much was placed and how much was lost
about: >-
  A provider may also report success, or another error, and then nothing is judged but the bytes
  that follow the receive.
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
  - receiver: {expect: completion, of: inbox, status: [success, error], if-any: yes,
               facts: {olen: [$len-$room, none]}, rule: OFI-CQ-24}
  - receiver: {expect: completion, of: inbox, status: [success, error], if-any: yes,
               facts: {truncated_len: [$room, none]}, rule: OFI-CQ-25}
  - receiver: {expect: memory, at: dst($room..), equals: unchanged, rule: OFI-DOMAIN-04}
catches: [olen-is-whole-length, truncated-len-is-whole-length]
