format: 1
title: A key is dead once both its region and the endpoint that served it are freed
about: >-
  Where a region cannot be freed before its endpoint, this is the only way in which a key can die.
  It is then tried on another endpoint of the zone.
parties:
  target:
    endpoints: [gone, kept]
    regions:
      dst:  {size: page, access: [remote-write], endpoint: gone}
      live: {size: page, access: [remote-write], endpoint: kept}
  early: {regions: {src: {size: page, fill: pattern}}}
  late:  {regions: {src: {size: page, fill: pattern}}}
connect: [[early, target.gone], [late, target.kept]]
steps:
  - early:  {write: first, from: src, to: target.dst, until: delivered}
  - target: {control: memory, at: dst, equals: early.src, rule: write-works}
  - target: {fill: dst, with: 0xEE}
  - target: {free: dst, if: regions-free-first}
  - target: {free: gone}
  - target: {free: dst, if: not regions-free-first}
  - late:   {write: allowed, from: src, to: target.live, until: delivered}
  - target: {control: memory, at: live, equals: late.src, rule: write-works}
  - late:   {write: second, from: src, to: target.dst, until: delivered}
  - late:   {expect: refusal, of: second, rule: dead-key-refused}
  - target: {expect: memory, at: dst, equals: unchanged, rule: dead-key-harmless}
catches: [key-survives-free, key-passes-to-next-endpoint]
