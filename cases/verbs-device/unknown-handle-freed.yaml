format: 1
title: An object whose handle the kernel does not know is not freed, and can be once that is mended
needs: [owner.verbs, $capability]
vary:
  object:
    region:   {name: buffer, extended: no, capability: send}
    zone:     {name: spare, extended: no, capability: send}
    queue:    {name: cq, extended: no, capability: send}
    extended: {name: cq, extended: yes, capability: verbs-extended-queues}
    pool:     {name: shared, extended: no, capability: shared-receives}
    endpoint: {name: ep, extended: no, capability: send}
    window:   {name: view, extended: no, capability: windows}
parties:
  owner:
    zones: [spare]
    queues: {cq: {verbs.extended: $extended}}
    pools: {shared: {if: $name = shared}}
    regions: {buffer: {size: 8}}
    windows: {view: {if: $name = view}}
steps:
  - owner: {verbs.forge_handle: $name}
  - owner: {free: $name, status: error, rule: VERBS-DEV-11, survives: yes}
  - owner: {verbs.forge_handle: $name}
  - owner: {free: $name, status: success, rule: VERBS-DEV-11}
catches: [region-free-reports-busy]
