format: 1
title: Where order is declared, a short write completes after the long read before it
about: The target does not poll meanwhile, so that the read is still under way if it can be.
needs: [initiator.ordered-completions]
parties:
  initiator: {regions: {dst: {size: 1MiB}, src: {size: 1, fill: pattern}}}
  target:
    regions: {far: {size: 1MiB, access: [remote-read]}, flag: {size: 1, access: [remote-write]}}
connect: [[initiator, target]]
steps:
  - initiator: {read: first, from: target.far(..1), to: dst(..1), until: completed}
  - target:    {hold: tx}
  - target:    {hold: rx}
  - target:    {hold: events}
  - initiator: {read: long, from: target.far, to: dst}
  - initiator: {write: short, from: src, to: target.flag}
  - target:    {release: tx}
  - target:    {release: rx}
  - target:    {release: events}
  - initiator: {await: [long, short]}
  - initiator: {expect: order, of: [long, short], rule: completion-order}
catches: [write-overtakes-read]
