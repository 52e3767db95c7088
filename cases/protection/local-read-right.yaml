format: 1
title: Whether a write from a region that cannot be read locally fails is recorded
needs: [initiator.local-keys]
parties:
  initiator: {regions: {src: {size: page, fill: pattern, access: [no-local-read]}}}
  target: {regions: {dst: {size: page, access: [remote-write]}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: put, from: src, to: target.dst, until: delivered}
  - initiator: {observe: refusal, of: put, by: initiator, rule: local-read-right-refused}
