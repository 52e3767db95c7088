format: 1
title: A window is not bound to a region that forbids windows, nor for changes to a read-only one
needs: [owner.verbs, $capability]
vary:
  type:
    usual: {number: 0, capability: windows}
    "2":   {number: 2, capability: owner.verbs-type-2-windows}
  region:
    read-only:  {flags: [IBV_ACCESS_MW_BIND], right: remote-write}
    no-atomics: {flags: [IBV_ACCESS_MW_BIND], right: remote-atomic}
    no-binding: {flags: [IBV_ACCESS_LOCAL_WRITE], right: remote-read}
parties:
  owner:
    regions: {buffer: {size: page, verbs.access: $flags}}
    windows: {view: {verbs.type: $number}}
  peer: {}
connect: [[owner, peer]]
steps:
  - owner: {bind: view, to: buffer, access: [$right], as: binding}
  - owner: {expect: refusal, of: binding, rule: VERBS-MW-07}
catches: [local-write-always-granted]
