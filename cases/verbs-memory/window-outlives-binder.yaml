format: 1
title: A window of type 2 can be freed after its queue pair, and its region after that
about: A device may refuse to free the queue pair first.
needs: [owner.verbs, owner.verbs-type-2-windows]
parties:
  owner:
    regions: {buffer: {size: page}}
    windows: {view: {verbs.type: 2}}
  peer: {}
connect: [[owner, peer]]
steps:
  - owner: {bind: view, to: buffer, access: [remote-write]}
  - owner: {free: buffer, status: error, rule: VERBS-MW-01}
  - owner: {free: ep, may-fail: yes}
  - owner: {free: view, status: success, rule: VERBS-MW-02, survives: yes}
  - owner: {free: buffer, status: success, rule: VERBS-MW-02}
catches: [region-free-reports-busy]
