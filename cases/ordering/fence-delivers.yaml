format: 1
title: Once a fenced write was delivered, so were the writes before it
needs: [delivery-complete]
parties:
  initiator: {regions: {src: {size: 2MiB+8, fill: pattern}}}
  target:    {regions: {dst: {size: 2MiB+8, access: [remote-write]}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: bulk, from: src(8..), to: target.dst(8..)}
  - initiator: {write: flag, from: src(..8), to: target.dst(..8), fence: yes, until: delivered}
  - target:    {expect: memory, at: dst, equals: initiator.src, rule: fence-delivers-earlier,
                by: either}
catches: [write-falls-behind]
