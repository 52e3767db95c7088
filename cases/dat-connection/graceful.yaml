format: 1
title: A graceful disconnect lets the requests before it complete, and carries out none after it
parties:
  caller: {regions: {dst: {size: 1MiB}, src: {size: page, fill: pattern}}}
  other:
    regions:
      src: {size: 1MiB, fill: pattern, access: [remote-read]}
      dst: {size: page, access: [remote-write]}
connect: [[caller, other]]
steps:
  - repeat: 8
    steps:
      - caller: {read: get$i, from: other.src, to: dst}
  - caller: {disconnect: ep, graceful: yes}
  - caller: {write: late, from: src, to: other.dst}
  - caller: {expect: outcome, of: late, status: [DAT_INVALID_STATE, flushed], rule: DISC-04}
  - repeat: 8
    steps:
      - caller: {expect: completion, of: get$i, rule: DISC-04, stop: yes}
  - caller: {expect: memory, at: dst, equals: other.src, rule: DISC-04}
  - caller: {expect: event, is: ended, status: DAT_CONNECTION_EVENT_DISCONNECTED, rule: DISC-01,
             if: dat}
  - other:  {expect: memory, at: dst, equals: unchanged, by: caller, rule: DISC-04}
catches: [graceful-disconnect-looks-broken, read-spoils-segment-ends, registration-clears-ends,
          read-shows-stale-error]
