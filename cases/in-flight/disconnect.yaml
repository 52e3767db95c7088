format: 1
title: A disconnect in mid-transfer ends each operation at most once, and the peer is told
about: >-
  The peer makes no progress until then, so one operation is half done and others are behind it. A
  second completion would break PF-STRAY.
needs: [connected, reliable]
vary:
  op: [send, write, read]
parties:
  caller: {regions: {data: {size: 6MiB}}}
  peer:   {regions: {data: {size: 6MiB, access: [remote-read, remote-write]}}}
connect: [[caller, peer]]
steps:
  - {repeat: 3, steps: [{peer: {receive: inbox, to: data, may-fail: yes}}]}
  - peer: {hold: events}
  - peer: {hold: tx}
  - peer: {hold: rx}
  - repeat: 3
    steps:
      - caller: {send: it-$i, from: data, may-fail: yes, if: $op = send}
      - caller: {write: it-$i, from: data, to: peer.data, may-fail: yes, if: $op = write}
      - caller: {read: it-$i, from: peer.data, to: data, may-fail: yes, if: $op = read}
  - caller: {disconnect: ep}
  - peer:   {release: events}
  - peer:   {release: tx}
  - peer:   {release: rx}
  - peer:   {expect: event, is: ended, rule: peer-disconnect-reported, by: either}
catches: [shutdown-event-lost]
