format: 1
title: A message that is too long for its receive stays inside it
about: >-
  Whether the receive fails or is cut short, and what becomes of the connection, is left to the
  implementation.
needs: [reliable]
vary:
  shape:
    one-over: {room: 64, len: 65}
    large:    {room: 100, len: 256KiB}
    both-large: {room: 128KiB, len: 128KiB+page}
parties:
  receiver: {regions: {dst: {size: $len+page}}}
  sender:   {regions: {src: {size: $len, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: inbox, to: dst(..$room), may-fail: yes}
  - sender:   {send: message, from: src, may-fail: yes}
  - receiver: {await: inbox}
  - receiver: {expect: memory, at: dst($room..), equals: unchanged, rule: oversize-stays-inside}
catches: [receive-one-byte-long]
