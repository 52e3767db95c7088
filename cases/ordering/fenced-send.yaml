format: 1
title: A fenced send carries what the read before it has fetched
vary:
  len: [64, 1MiB]
parties:
  initiator: {regions: {relay: {size: $len}}}
  target:    {regions: {src: {size: $len, fill: pattern, access: [remote-read]}, dst: {size: $len}}}
connect: [[initiator, target]]
steps:
  - target:    {receive: inbox, to: dst}
  - initiator: {read: get, from: target.src, to: relay}
  - initiator: {send: back, from: relay, fence: yes}
  - target:    {control: completion, of: inbox, rule: receive-works}
  - target:    {expect: memory, at: dst, equals: src, rule: fence-waits-for-read, by: initiator,
                if: $len > max_inject}
catches: [read-falls-behind]
