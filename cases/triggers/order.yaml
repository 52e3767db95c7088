format: 1
title: Sends that one increment triggers go by their thresholds, and then in the order of posting
needs: [ofi, reliable, triggers, counters, send-after-send]
parties:
  owner:
    endpoints: {ep: {ofi.counters: receive}}
    regions: {src: {size: 8}}
  peer: {regions: {dst: {size: 24}}}
connect: [[owner, peer]]
steps:
  - {repeat: 3, steps: [{peer: {receive: inbox-$i, to: dst(8*$i..8*$i+8)}}]}
  - owner: {send: last, from: src(..3), ofi.counter: receive, ofi.threshold: 5, may-fail: yes,
            stop: yes}
  - owner: {send: first, from: src(..1), ofi.counter: receive, ofi.threshold: 2}
  - owner: {send: second, from: src(..2), ofi.counter: receive, ofi.threshold: 2}
  - owner: {ofi.cntr_change: ep, of: receive, add: 6}
  - repeat: 3
    steps:
      - peer: {expect: completion, of: inbox-$i, len: $i+1, rule: OFI-TRIGGER-91, by: owner,
               stop: yes}
catches: [trigger-ignored]
