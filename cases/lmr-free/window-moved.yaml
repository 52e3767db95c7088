format: 1
title: A window that is bound anew holds its new region, and lets go of the old one
parties:
  owner:
    regions: {old: {size: page}, new: {size: page}}
    windows: [window]
  other: {}
connect: [[owner, other]]
steps:
  - owner: {bind: window, to: old, access: [remote-write]}
  - owner: {bind: window, to: new, access: [remote-write]}
  - owner: {free: old, status: success, rule: unbound-region-frees}
  - owner: {free: new, status: busy, rule: busy-region-refused}
catches: [region-stays-busy, bad-state-to-free-misnamed]
