format: 1
title: fi_trywait does not let its caller sleep on an entry that is in the queue already
about: >-
  The entry came while another queue was read, or was left over by a read. The queue is the second
  of two that the call is given.
needs: [ofi, queue-descriptors, $asks]
vary:
  entry:
    arrival:   {asks: send, op: arrival}
    left-over: {asks: reliable, op: left-over}
    error:     {asks: cancel, op: cancel}
parties:
  owner:
    queues: {tx: {ofi.wait: fd}, rx: {ofi.wait: fd}}
    endpoints: {ep: {transmit: tx, receive: rx}}
    regions: {dst: {size: 8}}
  peer: {regions: {src: {size: 8}}}
connect: [[peer, owner]]
steps:
  - owner: {receive: hello-in, to: dst}
  - peer:  {send: hello, from: src, until: completed}
  - owner: {await: hello-in}
  - owner: {hold: rx}
  - owner: {receive: one, to: dst, may-fail: yes}
  - owner: {ofi.cancel: one, if: $op = cancel}
  - peer:  {send: first, from: src, may-fail: yes, stop: yes, if: $op != cancel}
  - if: $op = left-over
    steps:
      - owner: {receive: two, to: dst}
      - peer:  {send: second, from: src, may-fail: yes, stop: yes}
      - owner: {ofi.cq_read: rx, total: 1}
  - owner: {drain: 4}
  - owner: {ofi.sleep: rx, unread: yes, behind: tx, may-fail: yes, stop: yes}
  - owner: {ofi.wake: rx, facts: {slept_through: 0}, rule: OFI-POLL-90}
  - owner: {release: rx}
catches: [trywait-forgets-entries]
