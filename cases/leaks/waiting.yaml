format: 1
title: Long messages that wait or are cut short leave nothing behind
about: A provider may give each a buffer of its own.
needs: [ofi, tagged, connectionless, retries-sends, send-after-send]
vary:
  fate:
    received:  {len: 20000, room: 20000, early: no}
    cut-short: {len: 3000, room: 16, early: yes}
parties:
  receiver: {regions: {dst: {size: $room}, box: {size: 8}}}
  sender:   {regions: {src: {size: $len}}}
connect: [[sender, receiver]]
steps:
  - repeat: 12
    steps:
      - receiver: {receive: inbox, to: dst, ofi.tag: 5, may-fail: yes, if: $early = yes}
      - receiver: {receive: marker, to: box, ofi.tag: 9}
      - sender:   {send: message, from: src, ofi.tag: 5, may-fail: yes}
      - sender:   {send: behind, from: src(..8), ofi.tag: 9, may-fail: yes, stop: yes}
      - receiver: {await: marker, within: 500}
      - receiver: {assume: completion, of: marker}
      - receiver: {receive: inbox, to: dst, ofi.tag: 5, may-fail: yes, if: $early = no}
      - receiver: {await: inbox}
      - sender:   {await: message}
      - receiver: {weigh: now}
  - receiver: {expect: steady, in: descriptors, rule: PF-LEAK}
  - receiver: {expect: steady, in: memory, rule: PF-LEAK}
catches: [arrival-keeps-descriptor]
