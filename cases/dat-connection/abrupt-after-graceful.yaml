format: 1
title: An abrupt disconnect ends one that is pending, and every request completes, failures last
parties:
  caller: {regions: {dst: {size: 1MiB}, box: {size: 16}}}
  other: {regions: {src: {size: 1MiB, fill: pattern, access: [remote-read]}}}
connect: [[caller, other]]
steps:
  - caller: {receive: one, to: box(..8)}
  - caller: {receive: two, to: box(8..)}
  - repeat: 8
    steps:
      - caller: {read: get$i, from: other.src, to: dst}
  - caller: {disconnect: ep, graceful: yes}
  - caller: {disconnect: ep, graceful: yes, may-fail: yes}
  - caller: {disconnect: ep, status: success, rule: DISC-05}
  - caller: {expect: event, is: ended, rule: DISC-05}
  - caller: {dat.ep_get_status: ep, facts: {state: disconnected}, rule: DISC-05}
  - repeat: 8
    steps:
      - caller: {expect: completion, of: get$i, status: [success, error], rule: DISC-02}
  - caller: {expect: completion, of: one, status: error, rule: DISC-03}
  - caller: {expect: completion, of: two, status: error, rule: DISC-03}
catches: [second-disconnect-refused, flush-stops-after-first, state-misreported,
          failures-reported-as-success, disconnected-event-lost]
