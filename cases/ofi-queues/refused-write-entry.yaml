format: 1
title: The error entry of a refused write has its context, a positive code and no other's flags
about: >-
  The write may also end with its connection, and have no entry. An entry with neither a context nor
  the flag of a write may be about the endpoint, and is let be.
needs: [ofi, delivery-complete]
addressing: offset
vary:
  len: [8, 256KiB]
parties:
  initiator: {regions: {src: {size: $len}}}
  target:    {regions: {dst: {size: $len, access: [remote-write]}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: good, from: src, to: target.dst, until: delivered}
  - initiator: {write: bad, from: src, to: target.dst, flip-key: 0x1, until: delivered}
  - initiator: {observe: nothing}
  - initiator: {ofi.cq_errors: tx, facts: {orphaned_writes: 0}, rule: OFI-CQ-20, stop: yes}
  - initiator: {control: refusal, of: bad, rule: wrong-key-refused}
  - initiator: {expect: completion, of: bad, if-any: yes, status: error,
                facts: {err: {at-least: 1}}, rule: OFI-CQ-19}
  - initiator: {expect: completion, of: bad, if-any: yes, status: error,
                facts: {flags: {lacks: FI_SEND FI_RECV FI_READ}}, rule: OFI-CQ-30}
catches: [failed-write-loses-context, error-flags-reversed, flags-have-every-direction]
