format: 1
title: Lists that wrap around a short queue keep each request's bytes and flags apart
about: Inline and keyed requests take the same places by turns.
needs: [initiator.verbs, initiator.inject, $capability]
vary:
  calls:
    classic:  {extended: no, capability: send}
    extended: {extended: yes, capability: initiator.verbs-builders}
parties:
  initiator:
    endpoints: {ep: {depth: 4, verbs.extended: $extended}}
    regions: {src: {size: 12*48, fill: pattern}}
  target: {regions: {far: {size: 12*48, access: [remote-write]}}}
connect: [[initiator, target]]
steps:
  - repeat: 12
    steps:
      - initiator: {write: a$i, from: src($i*48..$i*48+16), to: target.far($i*48..$i*48+16),
                    inject: yes, verbs.chain: yes}
      - initiator: {write: b$i, from: [src($i*48+16..$i*48+24), src($i*48+24..$i*48+32)],
                    to: target.far($i*48+16..$i*48+32), verbs.chain: yes}
      - initiator: {write: c$i, from: src($i*48+32..$i*48+48), to: target.far($i*48+32..$i*48+48),
                    until: completed}
  - initiator: {settle: ep}
  - target:    {expect: memory, at: far, equals: initiator.src, by: either, rule: VERBS-LIST-01}
catches: [write-skips-last-byte]
