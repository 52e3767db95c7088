format: 1
title: One peer's use of a dead key leaves another peer's connection working
needs: [not target.endpoint-frees-first]
parties:
  target:
    endpoints: [one, two]
    regions:
      dead: {size: page, access: [remote-read], endpoint: one}
      live: {size: page, access: [remote-write], endpoint: two}
  offender:  {regions: {dst: {size: page}}}
  bystander: {regions: {src: {size: page, fill: pattern}}}
connect: [[offender, target.one], [bystander, target.two]]
steps:
  - bystander: {write: before, from: src, to: target.live, until: delivered}
  - target:    {control: memory, at: live, equals: bystander.src, rule: write-works}
  - target:    {free: dead}
  - offender:  {read: offence, from: target.dead, to: dst, until: completed}
  - offender:  {expect: refusal, of: offence, rule: dead-key-refused}
  - target:    {expect: connection, endpoint: one, is: ended, if: dat,
                rule: dead-key-ends-connection}
  - bystander: {fill: src, with: pattern}
  - bystander: {write: after, from: src, to: target.live, until: delivered}
  - bystander: {expect: outcome, of: after, status: success, rule: bystander-unaffected, by: target}
  - target:    {expect: memory, at: live, equals: bystander.src, rule: bystander-unaffected}
catches: [break-ends-all-connections, key-survives-free]
