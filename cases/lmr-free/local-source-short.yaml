format: 1
title: A short write from a freed region is recorded, since it may be copied without its key
needs: [not initiator.ofi, initiator.local-keys]
parties:
  initiator: {regions: {src: {size: 8, fill: pattern}}}
  target:    {regions: {dst: {size: 8, access: [remote-write]}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: first, from: src, to: target.dst, until: delivered}
  - initiator: {free: src}
  - initiator: {write: second, from: src, to: target.dst, until: delivered, may-fail: yes}
  - initiator: {observe: refusal, of: second, rule: dead-local-key-inline, by: initiator}
