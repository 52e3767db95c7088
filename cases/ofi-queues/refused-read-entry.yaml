format: 1
title: The error entry of a refused read has its context and a positive code
needs: [ofi]
addressing: offset
vary:
  room: [0, 4, 256]
parties:
  initiator: {regions: {dst: {size: 8}}}
  target:    {regions: {src: {size: 8, access: [remote-read]}}}
connect: [[initiator, target]]
steps:
  - initiator: {read: good, from: target.src, to: dst, until: completed}
  - initiator: {hold: tx}
  - initiator: {read: bad, from: target.src, to: dst, flip-key: 0x1}
  - initiator: {ofi.cq_read: tx, total: 1, status: FI_EAVAIL, rule: wrong-key-refused, by: either,
                stop: yes}
  - initiator: {ofi.cq_readerr: tx, strerror: yes, facts: {has_text: 1, overrun: 0},
                rule: OFI-CQ-23, if: $room = 0}
  - initiator: {ofi.cq_readerr: tx, data-size: $room,
                facts: {overrun: 0, err_data_size: {at-most: $room}}, rule: OFI-CQ-22,
                if: $room > 0}
  - initiator: {release: tx}
  - initiator: {expect: completion, of: bad, status: error, rule: OFI-CQ-20}
  - initiator: {expect: completion, of: bad, status: error, facts: {err: {at-least: 1}},
                rule: OFI-CQ-19}
  - initiator: {expect: completion, of: bad, status: error, op: read, rule: OFI-CQ-21}
catches: [error-code-negative, error-data-overruns, error-entry-unannounced]
