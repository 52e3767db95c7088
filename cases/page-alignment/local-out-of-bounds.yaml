format: 1
title: A write or read whose local segment reaches one byte outside its region fails
about: The segment is too long to be copied inline. libfabric promises no check of local buffers.
needs: [not initiator.ofi, initiator.local-keys, initiator.exact-bounds]
vary:
  access:
    write-before: {op: write, from: local(-1..4095), to: target.remote}
    write-past:   {op: write, from: local(1..4097), to: target.remote}
    read-before:  {op: read, from: target.remote, to: local(-1..4095)}
    read-past:    {op: read, from: target.remote, to: local(1..4097)}
    write-second: {op: write, from: [local(..2048), local(2049..4097)], to: target.remote}
    read-second:  {op: read, from: target.remote, to: [local(..2048), local(2049..4097)]}
parties:
  initiator:
    regions:
      memory: {size: 4296, later: yes}
      local:  {over: memory(100..4196)}
  target: {regions: {remote: {size: 4096, fill: pattern, access: [remote-read, remote-write]}}}
connect: [[initiator, target]]
steps:
  - initiator: {read: inside, from: target.remote, to: local, until: completed}
  - initiator: {control: memory, at: local, equals: target.remote, rule: read-works}
  - initiator: {$op: outside, from: $from, to: $to, until: delivered}
  - initiator: {expect: refusal, of: outside, rule: local-bounds-refused, by: initiator}
  - initiator: {expect: memory, at: memory(..100), equals: 0xEE, rule: local-bounds-refused}
  - initiator: {expect: memory, at: memory(4196..), equals: 0xEE, rule: local-bounds-refused}
catches: [region-rounded-to-pages, later-segments-cut-to-fit]
