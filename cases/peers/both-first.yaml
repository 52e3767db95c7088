format: 1
title: Two endpoints that first address each other at the same moment lose nothing
about: >-
  Neither makes progress until both have made their first call, which a provider that connects on
  demand puts off. Then one, the other or both go on.
needs: [ofi, connectionless, reliable]
vary:
  ahead: [left, right, both]
parties:
  left: &side
    queues: [cq]
    endpoints: {ep: {transmit: cq, receive: cq}}
    regions: {src: {size: 40000, access: [remote-read]}, dst: {size: 40000}, box: {size: 8}}
  right: *side
connect: [[left, right]]
steps:
  - left:  {hold: cq}
  - right: {hold: cq}
  - left:  {read: left-first, from: right.src(..8), to: box, status: [success, again]}
  - right: {read: right-first, from: left.src(..8), to: box, status: [success, again]}
  - left:  {release: cq, if: $ahead != right}
  - right: {release: cq, if: $ahead != left}
  - {repeat: 4, steps: [{left: {observe: nothing, status: error}}]}
  - left:  {release: cq}
  - right: {release: cq}
  - left:  {receive: left-in, to: dst}
  - right: {receive: right-in, to: dst}
  - left:  {send: left-out, from: src}
  - right: {send: right-out, from: src}
  - left:  {expect: outcome, of: left-first, status: [success, again], rule: OFI-RMA-02,
            by: either}
  - right: {expect: outcome, of: right-first, status: [success, again], rule: OFI-RMA-02,
            by: either}
  - left:  {expect: completion, of: left-in, len: 40000, rule: OFI-MSG-06, by: either}
  - right: {expect: completion, of: right-in, len: 40000, rule: OFI-MSG-06, by: either}
  - left:  {await: left-out}
  - right: {await: right-out}
catches: [send-drops-partial-page, read-shows-stale-error]
