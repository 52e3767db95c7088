format: 1
title: A queue's descriptor wakes its owner for each message that arrives
about: >-
  On connectionless endpoints, the first message comes from a peer that is new. The owner sleeps
  again for the second.
needs: [ofi, queue-descriptors, $asks]
vary:
  progress: [manual-progress, auto-progress]
  message:
    short:  {asks: send, tag: none, len: 8}
    medium: {asks: reliable, tag: none, len: 40000}
    long:   {asks: reliable, tag: none, len: 1MiB}
    tagged: {asks: tagged, tag: 5, len: 8}
parties:
  owner:
    needs: [$progress]
    queues: {both: {ofi.wait: fd}}
    endpoints: {ep: {transmit: both, receive: both}}
    regions: {dst: {size: $len}}
  peer: {regions: {src: {size: $len, fill: pattern}}}
connect: [[peer, owner]]
steps:
  - repeat: 2
    steps:
      - owner: {receive: inbox-$i, to: dst, ofi.tag: $tag}
      - owner: {ofi.sleep: both, may-fail: yes, stop: yes}
      - peer:  {send: message-$i, from: src, ofi.tag: $tag, may-fail: yes}
      - owner: {ofi.wake: both, facts: {slept_through: 0}, rule: OFI-POLL-90, stop: yes}
      - peer:  {control: completion, of: message-$i, rule: OFI-POLL-90, by: owner}
      - owner: {control: completion, of: inbox-$i, len: $len, rule: OFI-POLL-90}
catches: [descriptor-never-wakes]
