format: 1
title: A wait counts completions towards its threshold as it does software events
needs: [dat]
parties:
  receiver: {regions: {box: {size: 24}}}
  sender: {regions: {src: {size: 8, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {hold: rx}
  - repeat: 3
    steps:
      - receiver: {receive: message$i, to: box($i*8..$i*8+8)}
  - sender:   {send: one, from: src}
  - sender:   {send: two, from: src, until: delivered}
  - receiver: {dat.evd_wait: rx, threshold: 3, timeout: 5000, status: DAT_TIMEOUT_EXPIRED,
               rule: EVD-09, blocks: yes}
  - sender:   {send: three, from: src, until: delivered}
  - receiver: {dat.evd_wait: rx, threshold: 3, cookie: message0, rule: EVD-10,
               facts: {same_cookie: yes, nmore: 2}}
  - receiver: {dat.evd_dequeue: rx, cookie: message1, facts: {same_cookie: yes}, rule: EVD-07}
catches: [threshold-ignored]
