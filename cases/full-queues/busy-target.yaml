format: 1
title: An endpoint whose context is full of its own requests still takes what a third party sends
about: >-
  Its 8 reads or atomics wait for a peer that makes no progress. The incoming operation may have to
  wait for them, but harms none.
needs: [ofi, guards-queues, connectionless, reliable]
vary:
  own: [fetch-add, read]
  incoming:
    send:       {call: send, len: 1000}
    rendezvous: {call: send, len: 300KiB}
    write:      {call: write, len: 1000}
    read:       {call: read, len: 40KiB}
    atomic:     {call: fetch-add, len: 8}
parties:
  busy:
    endpoints: {ep: {ofi.size: 8}}
    regions: {old: {size: 9*8}, data: {size: $len, access: [remote-read, remote-write]}}
  slow:  {regions: {word: {size: 8, access: [remote-read, remote-write]}}}
  third: {regions: {data: {size: $len}}}
connect: [[busy, slow], [third, busy]]
steps:
  - slow:  {receive: slow-in, to: word}
  - busy:  {send: to-slow, from: old(64..), until: completed}
  - slow:  {await: slow-in}
  - busy:  {receive: hello-in, to: old(64..)}
  - third: {send: hello, from: data(..8), until: completed}
  - busy:  {await: hello-in}
  - busy:  {receive: inbox, to: data, if: $call = send}
  - slow:  {hold: tx}
  - slow:  {hold: rx}
  - repeat: 8
    steps:
      - busy: {fetch-add: own-$i, at: slow.word, add: 1, to: old(8*$i..8*$i+8),
               status: [success, again], if: $own = fetch-add}
      - busy: {read: own-$i, from: slow.word, to: old(8*$i..8*$i+8), status: [success, again],
               if: $own = read}
  - third: {send: it, from: data, status: [success, again], if: $call = send}
  - third: {write: it, from: data, to: busy.data, level: delivery, status: [success, again],
            if: $call = write}
  - third: {read: it, from: busy.data, to: data, status: [success, again], if: $call = read}
  - third: {fetch-add: it, at: busy.data, add: 1, to: data, status: [success, again],
            if: $call = fetch-add}
  - {repeat: 4, steps: [{third: {observe: nothing, queue: rx}}]}
  - slow:  {release: tx}
  - slow:  {release: rx}
  - repeat: 8
    steps:
      - busy: {expect: outcome, of: own-$i, status: [success, again], rule: OFI-DOMAIN-03,
               stop: yes}
  - third: {expect: outcome, of: it, status: [success, again], rule: OFI-DOMAIN-03, by: either}
catches: [full-context-drops]
