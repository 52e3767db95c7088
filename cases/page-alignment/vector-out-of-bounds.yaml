format: 1
title: A region of several ranges ends with the sum of their lengths
addressing: offset
parties:
  target:
    regions:
      memory: {size: 400, later: yes}
      joined: {over: [memory(..100), memory(200..300)], layout: vector, access: [remote-write]}
  initiator: {regions: {src: {size: 1, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: inside, from: src, to: target.joined(..1), until: delivered}
  - target:    {control: memory, at: memory(..1), equals: initiator.src, rule: write-works}
  - initiator: {write: outside, from: src, to: target.joined(200..201), until: delivered}
  - initiator: {expect: refusal, of: outside, rule: out-of-bounds-refused}
  - target:    {expect: memory, at: memory(1..), equals: 0xEE, rule: out-of-bounds-harmless}
catches: [vector-region-spans-gaps]
