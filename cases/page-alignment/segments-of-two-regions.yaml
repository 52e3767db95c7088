format: 1
title: A receive and a write use each segment under its own region's key, down to a last of one byte
parties:
  owner: {regions: {head: {size: page+1}, tail: {size: 1, offset: page-1}}}
  other:
    regions:
      src: {size: page+2, fill: pattern}
      dst: {size: page+2, access: [remote-write]}
connect: [[other, owner]]
steps:
  - owner: {receive: inbox, to: [head, tail]}
  - other: {send: message, from: src, until: completed}
  - owner: {expect: completion, of: inbox, len: page+2, stop: yes, rule: scatter-in-order}
  - owner: {expect: memory, at: head, equals: other.src(..page+1), rule: scatter-in-order}
  - owner: {expect: memory, at: tail, equals: other.src(page+1..), rule: scatter-in-order}
  - owner: {write: put, from: [head, tail], to: other.dst, until: delivered}
  - other: {expect: memory, at: dst, equals: src, rule: gather-in-order, by: owner}
catches: [write-drops-partial-page, receive-spoils-segment-ends, receive-counts-header]
