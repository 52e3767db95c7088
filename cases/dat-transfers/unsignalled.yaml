format: 1
title: An unsignalled request still has a completion, on an endpoint that is set up for it
needs: [owner.dat-unsignalled]
parties:
  owner:
    endpoints: {ep: {dat.request_completion_flags: unsignalled}}
    regions: {src: {size: 8, fill: pattern}}
  other: {regions: {dst: {size: 8, access: [remote-write]}}}
connect: [[owner, other]]
steps:
  - owner: {write: quiet, from: src, to: other.dst, dat.flags: unsignalled}
  - owner: {write: loud, from: src, to: other.dst, until: completed}
  - owner: {expect: completion, of: quiet, rule: DTO-16}
catches: [unsignalled-is-suppressed]
