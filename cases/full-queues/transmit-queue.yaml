format: 1
title: More operations than a transmit queue holds are put off, or complete once
about: >-
  The queue holds 4 entries, and is not read while the initiator makes progress through its other
  one.
needs: [ofi, guards-queues, $uses]
vary:
  op:
    send:       {call: send, uses: send, tag: none, len: 8}
    rendezvous: {call: send, uses: tagged, tag: 5, len: 200KiB}
    write:      {call: write, uses: send, len: 3000}
    read:       {call: read, uses: send, len: 40KiB}
    atomic:     {call: fetch-add, uses: send, len: 8}
parties:
  initiator:
    queues: {tx: {depth: 4}, rx: {}}
    endpoints: {ep: {transmit: tx, receive: rx}}
    regions: {data: {size: $len}}
  target:
    regions:
      data: {size: $len, access: [remote-read, remote-write], if: $call != send}
      dst:  {size: $len}
connect: [[initiator, target]]
steps:
  - target:    {receive: hello-in, to: dst}
  - initiator: {send: hello, from: data(..8), until: completed}
  - target:    {await: hello-in}
  - initiator: {hold: tx}
  - repeat: 20
    steps:
      - target:    {receive: inbox, to: dst, may-fail: yes, ofi.tag: $tag, if: $call = send}
      - initiator: {send: it-$i, from: data, status: [success, again], ofi.tag: $tag,
                    if: $call = send}
      - initiator: {write: it-$i, from: data, to: target.data, status: [success, again],
                    if: $call = write}
      - initiator: {read: it-$i, from: target.data, to: data, status: [success, again],
                    if: $call = read}
      - initiator: {fetch-add: it-$i, at: target.data, add: 1, to: data, status: [success, again],
                    if: $call = fetch-add}
  - {repeat: 8, steps: [{initiator: {control: nothing, queue: rx, rule: OFI-15}}]}
  - initiator: {release: tx}
  - repeat: 20
    steps:
      - initiator: {expect: outcome, of: it-$i, status: [success, again], rule: OFI-DOMAIN-03,
                    stop: yes}
catches: [full-queue-drops]
