format: 1
title: Of several operations under way at once, each completes with its own context and kind
vary:
  form: [default, vector, message]
  len: [8, 256KiB]
parties:
  initiator: {regions: {src: {size: $len, fill: pattern}, dst: {size: $len}}}
  target:
    regions:
      written: {size: $len, access: [remote-write]}
      fetched: {size: $len, fill: pattern, access: [remote-read]}
      box:     {size: $len}
connect: [[initiator, target]]
steps:
  - target:    {receive: inbox, to: box, form: $form}
  - initiator: {read: get, from: target.fetched, to: dst, form: $form}
  - initiator: {write: put, from: src, to: target.written, form: $form}
  - initiator: {send: message, from: src, form: $form}
  - initiator: {expect: completion, of: get, rule: context-returned}
  - initiator: {expect: completion, of: put, rule: context-returned}
  - initiator: {expect: completion, of: message, rule: context-returned}
  - target:    {expect: completion, of: inbox, rule: context-returned}
  - initiator: {expect: completion, of: get, op: read, rule: completion-kind}
  - initiator: {expect: completion, of: put, op: write, rule: completion-kind}
  - initiator: {expect: completion, of: message, op: send, rule: completion-kind}
  - target:    {expect: completion, of: inbox, op: receive, rule: completion-kind}
catches: [context-cut-to-32-bits, read-reported-as-write, write-shows-stale-error,
          send-shows-stale-error, receive-of-wrong-kind, receive-shows-stale-error]
