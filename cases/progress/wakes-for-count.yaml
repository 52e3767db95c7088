format: 1
title: A counter's descriptor wakes its owner when a receive is counted
needs: [ofi, counter-descriptors]
vary:
  progress: [manual-progress, auto-progress]
parties:
  owner:
    needs: [$progress]
    endpoints: {ep: {ofi.counters: receive, ofi.wait: fd}}
    regions: {dst: {size: 8}}
  peer: {regions: {src: {size: 8}}}
connect: [[peer, owner]]
steps:
  - repeat: 2
    steps:
      - owner: {receive: inbox-$i, to: dst}
      - owner: {ofi.sleep: ep, of: receive, total: $i+1, may-fail: yes, stop: yes}
      - peer:  {send: message-$i, from: src, may-fail: yes}
      - owner: {ofi.wake: ep, facts: {slept_through: 0}, rule: OFI-POLL-90, stop: yes}
      - owner: {control: completion, of: inbox-$i, rule: OFI-POLL-90}
catches: [descriptor-never-wakes]
