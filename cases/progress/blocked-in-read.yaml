format: 1
title: A blocking read without a timeout returns for what begins after it has blocked
about: It waits for a peer that is new, and then for longer and longer messages.
needs: [ofi, $has, reliable, $progress]
vary:
  object:
    unspec: {wait: unspec, has: queue-waits}
    yield:  {wait: yield, has: queue-yields}
    pollfd: {wait: pollfd, has: queue-descriptor-lists}
  progress: [manual-progress, auto-progress]
parties:
  owner:
    queues: {cq: {ofi.wait: $wait}}
    endpoints: {ep: {transmit: cq, receive: cq}}
    regions: {dst: {size: 300KiB}}
  peer: {regions: {src: {size: 300KiB}}}
connect: [[peer, owner]]
steps:
  - repeat: 3
    steps:
      - owner: {receive: inbox-$i, to: dst}
      - owner: {ofi.sleep: cq, inside: yes}
      - peer:  {send: message-$i, from: src(..8+$i*$i*70000), may-fail: yes}
      - owner: {ofi.wake: cq, facts: {slept_through: 0}, rule: OFI-CQ-37, stop: yes}
      - owner: {control: completion, of: inbox-$i, rule: OFI-CQ-37}
      - peer:  {control: completion, of: message-$i, rule: OFI-CQ-37, by: owner}
catches: [blocked-call-never-wakes]
