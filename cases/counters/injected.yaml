format: 1
title: An injected transfer with no entry arrives and counts once, whichever call posts it
about: Providers inject in another way once they have something to count.
needs: [ofi, reliable, counters]
vary:
  counters:
    own:   {counts: yes, counted: [send, write]}
    other: {counts: no, counted: receive}
parties:
  initiator:
    endpoints: {ep: {selective: yes, ofi.counters: $counted}}
    regions: {src: {size: 32, fill: pattern}}
  target: {regions: {dst: {size: 32, access: [remote-write]}, box: {size: 8}}}
connect: [[initiator, target]]
steps:
  - {repeat: 2, steps: [{target: {receive: slot, to: box, if: data-consumes-receive}}]}
  - initiator: {write: flagged, from: src(..8), to: target.dst(..8), inject: yes, signal: no}
  - initiator: {write: flagged-data, from: src(8..16), to: target.dst(8..16), inject: yes,
                signal: no, data: 1}
  - target:    {expect: completion, data: 1, rule: write-data-delivered, by: either}
  - initiator: {write: called-data, from: src(16..24), to: target.dst(16..24), form: inject,
                data: 2}
  - target:    {expect: completion, data: 2, rule: write-data-delivered, by: either}
  - target:    {receive: inbox, to: dst(24..)}
  - initiator: {send: message, from: src(24..), inject: yes, signal: no}
  - target:    {await: inbox}
  - target:    {ofi.await_memory: dst}
  - target:    {expect: memory, at: dst, equals: initiator.src, rule: inject-copies, by: either}
  - if: $counts = yes
    steps:
      - initiator: {ofi.cntr_read: ep, of: write, until: 3, facts: {value: 3}, rule: OFI-CNTR-02}
      - initiator: {ofi.cntr_read: ep, of: send, until: 1, facts: {value: 1}, rule: OFI-CNTR-02}
  - initiator: {expect: nothing, rule: suppressed-silent}
catches: [write-data-data-off-by-one, receive-spoils-first-byte, counter-skips-suppressed,
          suppression-ignored]
