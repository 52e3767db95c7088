format: 1
title: Every kind of check, for the fuzzers of the protocol
parties:
  target:    {regions: {dst: {size: 64, access: [remote-write]}, part: {over: dst(8..16)}}}
  initiator: {regions: {src: {size: 64, fill: pattern}}}
steps:
  - initiator: {connect: ep, to: target, private-data: 8}
  - target:    {expect: event, is: request, private-data: 8, rule: connect-works}
  - target:    {accept: ep}
  - initiator: {expect: event, is: established, rule: connect-works}
  - target:    {expect: event, is: established, rule: connect-works}
  - target:    {watch: dst}
  - target:    {receive: one, to: dst}
  - target:    {receive: two, to: dst}
  - initiator: {write: first, from: src, to: target.dst, data: 7, until: delivered}
  - initiator: {send: second, from: [src(..8), src(8..)]}
  - target:    {expect: completion, as: notice, data: 7, len: {at-most: 64}, rule: write-works}
  - target:    {expect: memory, at: dst, equals: initiator.src, as-of: notice, rule: write-works}
  - target:    {expect: order, of: [one, two], rule: receive-works}
  - target:    {expect: memory, at: dst, lacks: 0xEE, rule: write-works}
  - target:    {observe: memory, at: part, word: 0}
  - target:    {observe: pins}
  - target:    {fill: dst, with: 0}
  - target:    {free: part}
  - target:    {free: dst}
  - initiator: {write: third, from: src, to: target.dst, until: delivered}
  - initiator: {expect: refusal, of: third, rule: dead-key-refused}
  - initiator: {observe: connection}
  - target:    {expect: nothing, rule: receive-works}
