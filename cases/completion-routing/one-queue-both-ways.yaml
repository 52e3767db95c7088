format: 1
title: One queue can serve both directions, and each completion on it says which it is
parties:
  owner:
    queues: [both]
    endpoints: {ep: {transmit: both, receive: both}}
    regions: {src: {size: 8, fill: pattern}, dst: {size: 8}}
  other: {regions: {buffer: {size: 8}}}
connect: [[owner, other]]
steps:
  - other: {receive: ping-in, to: buffer}
  - owner: {receive: pong-in, to: dst}
  - owner: {send: ping, from: src}
  - other: {await: ping-in}
  - other: {send: pong, from: buffer, until: completed}
  - owner: {expect: completion, of: ping, op: send, rule: completion-kind}
  - owner: {expect: completion, of: pong-in, op: receive, rule: completion-kind}
  - owner: {expect: memory, at: dst, equals: src, rule: message-in-place}
  - owner: {expect: nothing, rule: queue-keeps-completions}
catches: [send-reported-as-receive, receive-completes-twice, receive-of-wrong-kind]
