format: 1
title: An endpoint whose context is full of its own requests still takes what a third party sends
about: >-
  Its 8 reads or atomics wait for a peer that makes no progress. The incoming operation may have to
  wait for them, but harms none.
needs: [ofi, guards-queues, connectionless, reliable]
vary:
  own: [fetch-add, read]
  incoming:
    send:       {call: send, to: busy, len: 1000}
    rendezvous: {call: send, to: busy, len: 300KiB}
    write:      {call: write, to: busy, len: 1000}
    read:       {call: read, to: third, len: 40KiB}
    atomic:     {call: fetch-add, to: third, len: 8}
parties:
  busy:
    endpoints: {ep: {ofi.size: 8}}
    regions:
      old:  {size: 8*8}
      data: {size: $len, fill: pattern, access: [remote-read, remote-write]}
  slow:  {regions: {words: {size: 8*8, fill: pattern, access: [remote-read, remote-write]}}}
  third: {regions: {data: {size: $len, fill: pattern}}}
connect: [[busy, slow], [third, busy]]
steps:
  - busy:  {read: to-slow, from: slow.words(..1), to: old(..1), until: completed}
  - busy:  {receive: hello-in, to: old(..8)}
  - third: {send: hello, from: data(..8), until: completed}
  - busy:  {await: hello-in}
  - busy:  {receive: inbox, to: data, if: $call = send}
  - slow:  {hold: tx}
  - slow:  {hold: rx}
  - repeat: 8
    steps:
      - busy: {fetch-add: own-$i, at: slow.words(8*$i..8*$i+8), add: 1, to: old(8*$i..8*$i+8),
               may-fail: yes, stop: yes, if: $own = fetch-add}
      - busy: {read: own-$i, from: slow.words(8*$i..8*$i+8), to: old(8*$i..8*$i+8),
               may-fail: yes, stop: yes, if: $own = read}
  - third: {send: it, from: data, status: [success, again], if: $call = send}
  - third: {write: it, from: data, to: busy.data, level: delivery, status: [success, again],
            if: $call = write}
  - third: {read: it, from: busy.data, to: data, status: [success, again], if: $call = read}
  - third: {fetch-add: it, at: busy.data, add: 0, to: data, status: [success, again],
            if: $call = fetch-add}
  - {repeat: 4, steps: [{third: {observe: nothing, queue: rx}}]}
  - slow:  {release: tx}
  - slow:  {release: rx}
  - {repeat: 8, steps: [{busy: {expect: completion, of: own-$i, rule: OFI-DOMAIN-03, stop: yes}}]}
  - busy:  {expect: memory, at: old, equals: slow.words, rule: OFI-DOMAIN-03}
  - third: {expect: outcome, of: it, status: [success, again], rule: OFI-DOMAIN-03, by: either}
  - third: {assume: outcome, of: it}
  - busy:  {expect: completion, of: inbox, rule: OFI-DOMAIN-03, stop: yes, if: $call = send}
  - busy:  {expect: memory, at: data, equals: third.data, rule: OFI-DOMAIN-03, if: $to = busy}
  - third: {expect: memory, at: data, equals: busy.data, rule: OFI-DOMAIN-03, if: $to = third}
catches: [full-context-drops, atomic-result-spoilt, write-skips-first-byte]
