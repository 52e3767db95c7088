format: 1
title: A counter counts across 2^32, and takes values above it
about: The values stay below 2^48, which some hardware has as its limit.
needs: [ofi, counters, max_counter >= 0x300000005]
parties:
  owner:
    endpoints: {ep: {ofi.counters: send}}
    regions: {src: {size: 8}}
  peer: {regions: {dst: {size: 8}}}
connect: [[owner, peer]]
steps:
  - owner: {ofi.cntr_change: ep, of: send, set: 0xFFFFFFFF}
  - peer:  {receive: inbox, to: dst}
  - owner: {send: message, from: src, until: completed}
  - owner: {ofi.cntr_read: ep, of: send, exactly: yes, until: 0x100000000,
            facts: {value: 0x100000000}, rule: [OFI-CNTR-80, OFI-CNTR-81], stop: yes}
  - owner: {ofi.cntr_change: ep, of: send, add: 0x200000005}
  - owner: {ofi.cntr_read: ep, of: send, exactly: yes, until: 0x300000005,
            facts: {value: 0x300000005}, rule: [OFI-CNTR-80, OFI-CNTR-81]}
catches: [counter-has-32-bits]
