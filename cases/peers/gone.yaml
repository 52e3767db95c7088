format: 1
title: A transfer to a peer that has gone leaves the endpoint working for the others
about: >-
  The peer frees its endpoint before it was ever addressed, or after a first message. Whatever then
  becomes of the transfers to it is only recorded.
needs: [ofi, connectionless, reliable, not regions-free-first]
vary:
  peer: [unused, used]
  op: [send, read]
parties:
  owner:  {regions: {src: {size: 40000, fill: pattern}, dst: {size: 40000}}}
  gone:   {regions: {data: {size: 8, access: [remote-read]}}}
  friend: {regions: {dst: {size: 40000}}}
connect: [[owner, gone], [owner, friend]]
steps:
  - if: $peer = used
    steps:
      - gone:  {receive: hello-in, to: data}
      - owner: {send: hello, from: src(..8), until: completed}
      - gone:  {await: hello-in}
  - gone: {free: ep}
  - repeat: 3
    steps:
      - owner: {send: lost-$i, from: src, status: [success, again, error], may-fail: yes,
                if: $op = send}
      - owner: {read: lost-$i, from: gone.data, to: dst(..8), status: [success, again, error],
                may-fail: yes, if: $op = read}
      - {repeat: 4, steps: [{owner: {observe: nothing, queue: rx}}]}
  - friend: {receive: inbox, to: dst}
  - owner:  {send: message, from: src, peer: friend}
  - owner:  {expect: completion, of: message, rule: OFI-DOMAIN-62, stop: yes}
  - friend: {expect: completion, of: inbox, len: 40000, rule: OFI-MSG-06, by: either}
catches: [send-drops-partial-page]
