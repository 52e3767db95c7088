format: 1
title: A full transmit context puts operations off, completes those that it took, and recovers
about: The context holds 8 operations, and the target makes no progress while 20 are posted.
needs: [ofi, guards-queues, reliable, $uses]
vary:
  op:
    send:       {call: send, uses: send, tag: none, len: 3000}
    segmented:  {call: send, uses: send, tag: none, len: 100KiB}
    rendezvous: {call: send, uses: tagged, tag: 5, len: 300KiB}
    write:      {call: write, uses: delivery-complete, len: 3000}
    long-write: {call: write, uses: delivery-complete, len: 300KiB}
    read:       {call: read, uses: send, len: 40}
    long-read:  {call: read, uses: send, len: 300KiB}
    atomic:     {call: fetch-add, uses: send, len: 8}
parties:
  initiator:
    endpoints: {ep: {ofi.size: 8, depth: 8, transmit: tx, receive: rx}}
    queues: {tx: {depth: 64}, rx: {}}
    regions: {data: {size: $len, fill: pattern}}
  target:
    regions:
      data: {size: $len, fill: pattern, access: [remote-read, remote-write], if: $call != send}
      dst: {size: $len}
      box: {size: 8}
connect: [[initiator, target]]
steps:
  - target:    {receive: hello-in, to: box}
  - initiator: {send: hello, from: data(..8), until: completed}
  - target:    {await: hello-in}
  - repeat: 21
    steps: [{target: {receive: inbox, to: dst, may-fail: yes, ofi.tag: $tag, if: $call = send}}]
  - target:    {hold: events}
  - target:    {hold: tx}
  - target:    {hold: rx}
  - repeat: 20
    steps:
      - initiator: {send: it-$i, from: data, status: [success, again], ofi.tag: $tag,
                    if: $call = send}
      - initiator: {write: it-$i, from: data, to: target.data, level: delivery,
                    status: [success, again], if: $call = write}
      - initiator: {read: it-$i, from: target.data, to: data, status: [success, again],
                    if: $call = read}
      - initiator: {fetch-add: it-$i, at: target.data, add: 1, to: data, status: [success, again],
                    if: $call = fetch-add}
  - target:    {release: events}
  - target:    {release: tx}
  - target:    {release: rx}
  - repeat: 20
    steps:
      - initiator: {expect: outcome, of: it-$i, status: [success, again], rule: OFI-DOMAIN-03,
                    by: either, stop: yes}
  - initiator: {assume: outcome, of: it-0, status: success}
  - target:    {expect: memory, at: data, equals: initiator.data, rule: OFI-DOMAIN-03, by: either,
                if: $call = write}
  - initiator: {expect: memory, at: data, equals: target.data, rule: OFI-DOMAIN-03, by: either,
                if: $call = read}
  - target:    {receive: last-in, to: box}
  - initiator: {send: afterwards, from: data(..8)}
  - initiator: {expect: completion, of: afterwards, rule: OFI-MSG-26}
catches: [full-context-drops, write-skips-last-byte, read-spoils-segment-ends,
          later-send-shows-stale-error]
