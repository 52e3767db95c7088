format: 1
title: A wait without a timeout returns for messages that begin after it has blocked
about: Under each threading model a provider may wait in another way.
needs: [ofi, counter-waits, reliable, $model]
vary:
  model: [manual-progress, auto-progress, serial-zones, queue-threads]
parties:
  owner:
    endpoints: {ep: {ofi.counters: receive, ofi.wait: unspec}}
    regions: {dst: {size: 300KiB}}
  peer: {regions: {src: {size: 300KiB}}}
connect: [[peer, owner]]
steps:
  - repeat: 2
    steps:
      - owner: {receive: inbox-$i, to: dst}
      - owner: {ofi.sleep: ep, of: receive, total: $i+1, inside: yes}
      - peer:  {send: message-$i, from: src(..8+$i*300000), may-fail: yes}
      - owner: {ofi.wake: ep, facts: {slept_through: 0}, rule: OFI-CNTR-10, stop: yes}
      - owner: {await: inbox-$i}
  - owner: {ofi.cntr_wait: ep, of: receive, threshold: 3, timeout: 5, status: error,
            rule: OFI-CNTR-10, blocks: yes, if: $model = serial-zones}
catches: [blocked-call-never-wakes, counter-wait-one-early]
