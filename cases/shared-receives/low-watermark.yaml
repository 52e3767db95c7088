format: 1
title: An SRQ raises one event when it falls below its low watermark, and one for each new setting
needs: [receiver.dat-low-watermark]
parties:
  receiver:
    pools: {shared: {depth: 8}}
    endpoints: {ep: {pool: shared}}
    regions: {box: {size: 48}}
  sender: {regions: {src: {size: 8, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - repeat: 6
    steps:
      - receiver: {receive: buffer$i, pool: shared, to: box($i*8..$i*8+8)}
  - receiver: {hold: events}
  - receiver: {dat.srq_set_lw: shared, count: 5}
  - receiver: {dat.evd_dequeue: async-evd, may-fail: yes}
  - sender:   {send: down-to-five, from: src, until: delivered}
  - receiver: {dat.evd_dequeue: async-evd, status: DAT_QUEUE_EMPTY, rule: SRQ-13}
  - sender:   {send: down-to-four, from: src, until: delivered}
  - receiver: {dat.evd_wait: async-evd, facts: {object: shared, reason: 2}, rule: SRQ-13}
  - sender:   {send: down-to-three, from: src, until: delivered}
  - receiver: {dat.evd_dequeue: async-evd, status: DAT_QUEUE_EMPTY, rule: SRQ-13}
  - receiver: {dat.srq_set_lw: shared, count: 3}
  - sender:   {send: down-to-two, from: src, until: delivered}
  - receiver: {dat.evd_wait: async-evd, facts: {object: shared, reason: 2}, rule: SRQ-13}
catches: [watermark-armed-once, async-reason-lost, empty-evd-times-out]
