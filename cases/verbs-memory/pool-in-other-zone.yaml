format: 1
title: A shared receive queue fills buffers of its own zone, and not those of its queue pair's
needs: [receiver.verbs]
vary:
  message: [write-data, own-buffer, foreign-buffer]
parties:
  receiver:
    zones: [other]
    pools: {shared: {zone: other}}
    endpoints: {ep: {pool: shared}}
    regions: {box: {size: 64, zone: other}, far: {size: 64, access: [remote-write]}}
  sender: {regions: {src: {size: 64, fill: 0x5A}}}
connect: [[sender, receiver]]
steps:
  - if: $message != foreign-buffer
    steps:
      - receiver: {receive: inbox, pool: shared, to: box}
      - sender:   {send: put, from: src, may-fail: yes, if: $message = own-buffer}
      - sender:   {write: put, from: src, to: receiver.far, data: 1, may-fail: yes,
                   if: $message = write-data}
      - receiver: {expect: completion, of: inbox, len: 64, rule: VERBS-PD-04}
  - if: $message = foreign-buffer
    steps:
      - receiver: {receive: inbox, pool: shared, to: far}
      - sender:   {send: put, from: src, may-fail: yes}
      - receiver: {expect: refusal, of: inbox, rule: VERBS-PD-03}
      - receiver: {expect: memory, at: far, lacks: 0x5A, rule: VERBS-PD-03}
catches: [write-data-shows-stale-error]
