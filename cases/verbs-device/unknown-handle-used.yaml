format: 1
title: Nothing is made over an object whose handle the kernel does not know, nor is it changed
needs: [owner.verbs, $capability]
vary:
  call:
    modify:           {forged: ep, made: modify, capability: send}
    query:            {forged: ep, made: query, capability: send}
    region-in-zone:   {forged: spare, made: buffer, capability: send}
    window-in-zone:   {forged: spare, made: view, capability: windows}
    pool-in-zone:     {forged: spare, made: second, capability: shared-receives}
    endpoint-in-zone: {forged: spare, made: plain, capability: send}
    on-send-queue:    {forged: out, made: plain, capability: send}
    on-receive-queue: {forged: in, made: plain, capability: send}
    on-pool:          {forged: shared, made: pooled, capability: shared-receives}
parties:
  owner:
    zones: [spare]
    queues: {out: {zone: spare}, in: {zone: spare}}
    pools:
      shared: {zone: spare, if: $made = pooled}
      second: {zone: spare, later: yes, if: $made = second}
    endpoints:
      ep: {}
      plain:  {zone: spare, transmit: out, receive: in, later: yes}
      pooled: {zone: spare, transmit: out, receive: in, pool: shared, later: yes,
               if: $made = pooled}
    regions: {buffer: {size: 8, zone: spare, later: yes}}
    windows: {view: {zone: spare, later: yes, if: $made = view}}
steps:
  - owner: {verbs.forge_handle: $forged}
  - owner: {verbs.modify_qp: ep, qp_state: IBV_QPS_ERR, status: error, rule: VERBS-DEV-11,
            if: $made = modify}
  - owner: {verbs.query_qp: ep, status: error, rule: VERBS-DEV-11, if: $made = query}
  - owner: {register: buffer, status: error, rule: VERBS-DEV-11, if: $made = buffer}
  - owner: {create: $made, status: error, rule: VERBS-DEV-11,
            if: [$forged != ep, $made != buffer]}
  - owner: {verbs.forge_handle: $forged}
catches: [modify-hides-refusal]
