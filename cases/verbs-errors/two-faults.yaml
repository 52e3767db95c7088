format: 1
title: A request with two faults fails once, and changes no memory
about: Devices differ on which fault they name.
needs: [verbs, verbs-own-queue-pairs]
vary:
  request:
    write-both-keys:     {op: write, local: freed, flip: 0x55, at: 0}
    read-both-keys:      {op: read, local: freed, flip: 0x55, at: 0}
    add-both-keys:       {op: fetch-add, local: freed, flip: 0x55, at: 0}
    add-odd-local-key:   {op: fetch-add, local: freed, flip: 0, at: 1}
    add-odd-remote-key:  {op: fetch-add, local: near, flip: 0x55, at: 1}
    swap-both-keys:      {op: compare-swap, local: freed, flip: 0x55, at: 0}
    swap-odd-local-key:  {op: compare-swap, local: freed, flip: 0, at: 1}
    swap-odd-remote-key: {op: compare-swap, local: near, flip: 0x55, at: 1}
parties:
  target:
    endpoints: {ep: {verbs.qp_type: IBV_QPT_RC}}
    regions: {far: {size: 16, fill: 0, access: [remote-read, remote-write, remote-atomic]}}
  initiator:
    endpoints: {ep: {verbs.qp_type: IBV_QPT_RC}}
    regions: {near: {size: 8}, freed: {size: 8}}
connect: [[initiator, target]]
steps:
  - initiator: {free: freed}
  - initiator: {write: bad, from: $local, to: target.far(..8), flip-key: $flip, if: $op = write}
  - initiator: {read: bad, from: target.far(..8), to: $local, flip-key: $flip, if: $op = read}
  - initiator: {fetch-add: bad, at: target.far($at..$at+8), add: 1, to: $local, flip-key: $flip,
                if: $op = fetch-add}
  - initiator: {compare-swap: bad, at: target.far($at..$at+8), compare: 0, swap: 1, to: $local,
                flip-key: $flip, if: $op = compare-swap}
  - initiator: {expect: refusal, of: bad, by: either, rule: wrong-key-refused}
  - target:    {expect: memory, at: far, equals: unchanged, by: either, rule: wrong-key-harmless}
  - initiator: {expect: memory, at: $local, equals: unchanged, by: either, rule: wrong-key-harmless}
catches: [failures-reported-as-success]
