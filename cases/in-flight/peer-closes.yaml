format: 1
title: When a peer frees its endpoint in mid-transfer, the survivor's other transfers go on
about: >-
  The quitter stops making progress with the transfer half done, in either direction. Nothing is
  judged of that transfer.
needs: [reliable, not endpoint-keys, not regions-free-first]
vary:
  op: [send-in, send-out, write-in, write-out, read-in, read-out]
parties:
  survivor:
    queues: [tx, rx]
    endpoints: {ep: {transmit: tx, receive: rx}, other: {transmit: tx, receive: rx}}
    regions: {big: {size: 6MiB, access: [remote-read, remote-write]}, box: {size: 40000}}
  quitter: {regions: {big: {size: 6MiB, access: [remote-read, remote-write]}}}
  friend:  {regions: {src: {size: 40000, fill: pattern}}}
connect: [[quitter, survivor.ep], [friend, survivor.other]]
steps:
  - survivor: {receive: hello-in, to: box}
  - quitter:  {send: hello, from: big(..8), until: completed}
  - survivor: {await: hello-in}
  - survivor: {receive: half, to: big, may-fail: yes, if: $op = send-in}
  - quitter:  {receive: half-in, to: big, may-fail: yes, if: $op = send-out}
  - quitter:  {hold: events}
  - quitter:  {hold: tx}
  - quitter:  {hold: rx}
  - quitter:  {send: it, from: big, may-fail: yes, if: $op = send-in}
  - quitter:  {write: it, from: big, to: survivor.big, may-fail: yes, if: $op = write-in}
  - quitter:  {read: it, from: survivor.big, to: big, may-fail: yes, if: $op = read-in}
  - survivor: {send: it, from: big, may-fail: yes, if: $op = send-out}
  - survivor: {write: it, from: big, to: quitter.big, may-fail: yes, if: $op = write-out}
  - survivor: {read: it, from: quitter.big, to: big, may-fail: yes, if: $op = read-out}
  - {repeat: 4, steps: [{quitter: {observe: nothing, of: hello}}]}
  - quitter:  {free: ep}
  - {repeat: 4, steps: [{quitter: {observe: nothing, of: hello}}]}
  - survivor: {receive: inbox, endpoint: other, to: box}
  - friend:   {send: message, from: src}
  - survivor: {expect: completion, of: inbox, len: 40000, rule: message-whole, stop: yes}
  - survivor: {expect: memory, at: box, equals: friend.src, rule: message-whole}
catches: [send-drops-partial-page, receive-spoils-segment-ends]
