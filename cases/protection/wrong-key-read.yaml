format: 1
title: A read with a key that no region has is refused and reveals nothing
about: >-
  A connectionless endpoint stays enabled, but the refusal may end a connection below it. The next
  read may be lost with that; it may not hang, or be refused for the endpoint's state.
parties:
  target:    {regions: {src: {size: 64, fill: 0x5A, access: [remote-read]}}}
  initiator: {regions: {first: {size: 64}, second: {size: 64}}}
connect: [[initiator, target]]
steps:
  - initiator: {read: good, from: target.src, to: first, until: completed}
  - initiator: {control: memory, at: first, equals: 0x5A, rule: read-works}
  - initiator: {read: bad, from: target.src, to: second, flip-key: 0x1, until: completed}
  - initiator: {expect: refusal, of: bad, rule: wrong-key-refused}
  - initiator: {expect: memory, at: second, lacks: 0x5A, rule: wrong-key-harmless, by: target}
  - if: [ofi, connectionless, api_version >= 2.1]
    steps:
      - initiator: {read: later, from: target.src, to: second, until: completed}
      - initiator: {expect: outcome, of: later, status: [success, FI_ENOTCONN, flushed],
                    rule: OFI-DOMAIN-05, by: either}
catches: [key-low-bit-ignored]
