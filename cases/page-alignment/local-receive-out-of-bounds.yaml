format: 1
title: A receive that reaches one byte past its region fails, and leaves that byte alone
about: libfabric promises no check of local buffers.
needs: [not receiver.ofi, receiver.local-keys, receiver.exact-bounds]
parties:
  receiver:
    regions:
      memory: {size: 400, later: yes}
      dst:    {over: memory(100..301)}
  sender: {regions: {src: {size: 202, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: inside, to: dst}
  - sender:   {send: fitting, from: src(..201), until: completed}
  - receiver: {control: completion, of: inside, len: 201, rule: receive-works}
  - receiver: {receive: outside, to: dst(0..202)}
  - sender:   {send: longer, from: src, may-fail: yes}
  - receiver: {expect: refusal, of: outside, rule: local-bounds-refused}
  - receiver: {expect: memory, at: memory(301..), equals: 0xEE, rule: local-bounds-refused}
catches: [region-rounded-to-pages]
