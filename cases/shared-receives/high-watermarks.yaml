format: 1
title: More receives than an endpoint's soft watermark raise an event; more than its hard one end it
needs: [owner.dat-high-watermarks]
parties:
  owner: {regions: {box: {size: 24}}}
  other: {}
connect: [[owner, other]]
steps:
  - repeat: 3
    steps:
      - owner: {receive: buffer$i, to: box($i*8..$i*8+8), may-fail: yes}
  - owner: {hold: events}
  - owner: {dat.ep_set_watermark: ep, soft: 3, hard: 3}
  - owner: {dat.evd_dequeue: async-evd, status: DAT_QUEUE_EMPTY, rule: SRQ-15}
  - owner: {dat.ep_set_watermark: ep, soft: 2, hard: 3}
  - owner: {dat.evd_wait: async-evd, facts: {object: ep, reason: 2}, rule: SRQ-15}
  - owner: {dat.ep_get_status: ep, facts: {state: connected}, rule: SRQ-15}
  - owner: {dat.ep_set_watermark: ep, hard: 2}
  - owner: {dat.evd_wait: connect-evd, facts: {event: DAT_CONNECTION_EVENT_BROKEN}, rule: SRQ-15}
catches: [high-watermarks-swapped, empty-evd-times-out, evd-wait-reports-failure]
