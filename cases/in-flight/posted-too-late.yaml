format: 1
title: A transfer that is posted after the peer has gone is not reported as delivered
about: The caller has not read of the end, so it cannot know. The transfer need never complete.
needs: [ofi, connected, delivery-complete]
vary:
  op: [send, write, read]
  len: [8, 300KiB]
parties:
  caller: {regions: {data: {size: $len}}}
  peer:   {regions: {data: {size: $len, access: [remote-read, remote-write]}}}
connect: [[caller, peer]]
steps:
  - caller: {hold: events}
  - peer:   {kill: now}
  - repeat: 3
    steps:
      - caller: {send: it-$i, from: data, level: delivery, may-fail: yes, stop: yes, if: $op = send}
      - caller: {write: it-$i, from: data, to: peer.data, level: delivery, may-fail: yes,
                 stop: yes, if: $op = write}
      - caller: {read: it-$i, from: peer.data, to: data, may-fail: yes, stop: yes, if: $op = read}
      - caller: {await: it-$i, within: 50}
      - caller: {expect: outcome, of: it-$i, status: error, rule: OFI-27}
catches: [failures-reported-as-success]
