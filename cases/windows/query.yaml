format: 1
title: A query of an RMR gives its zone, and the range, rights and context of its last bind
vary:
  mask: [all, each]
parties:
  owner:
    zones: [other]
    regions: {buffer: {size: page}}
    windows: {window: {}, spare: {zone: other}}
  peer: {}
connect: [[owner, peer]]
steps:
  - owner: {dat.query: spare, mask: $mask, facts: {ia_handle: ia, pz_handle: other}, rule: RMR-01}
  - owner: {bind: window, to: buffer, access: [remote-write]}
  - owner: {bind: window, to: buffer(8..100), access: [remote-read]}
  - owner: {dat.query: window, mask: $mask, rule: RMR-16,
            facts: {same_extent: yes, same_contexts: yes, mem_priv: {has: remote-read}}}
  - owner: {dat.query: window, mask: $mask, facts: {mem_priv: {lacks: remote-write}}, rule: RMR-16}
  - owner: {dat.rmr_bind: window, ep: ep, memory: buffer(8..8), as: detach}
  - owner: {expect: completion, of: detach, rule: RMR-05}
  - owner: {free: buffer, status: success, rule: RMR-05}
catches: [rebind-keeps-rights, region-stays-busy, window-query-forgets]
