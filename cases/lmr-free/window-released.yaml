format: 1
title: A region can be freed once the last of its windows is unbound or freed
vary:
  release: [unbind, free]
parties:
  owner:
    regions: {buffer: {size: 2*page}}
    windows: [one, two]
  other: {}
connect: [[owner, other]]
steps:
  - owner: {bind: one, to: buffer(..page), access: [remote-read]}
  - owner: {bind: two, to: buffer(page..), access: [remote-write]}
  - owner: {$release: one}
  - owner: {free: buffer, status: busy, rule: busy-region-refused}
  - owner: {$release: two}
  - owner: {free: buffer, status: success, rule: unbound-region-frees}
catches: [free-ignores-windows, region-stays-busy]
