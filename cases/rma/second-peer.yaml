format: 1
title: Whichever call posts it, a read, a write or an atomic goes to the peer that it names
needs: [ofi, connectionless]
addressing: offset
vary:
  op: [read, write, fetch-add, compare-swap]
  form: [default, vector, message]
parties:
  initiator: {regions: {near: {size: 8, fill: 0x33}}}
  left:  {regions: {far: {size: 8, fill: 0x11, access: [remote-read, remote-write]}}}
  right: {regions: {far: {size: 8, access: [remote-read, remote-write]}}}
connect: [[initiator, left], [initiator, right]]
steps:
  - initiator: {read: it, peer: right, from: right.far, to: near, form: $form, if: $op = read}
  - initiator: {write: it, peer: right, from: near, to: right.far, form: $form, if: $op = write}
  - initiator: {fetch-add: it, peer: right, at: right.far, add: 1, to: near, form: $form,
                if: $op = fetch-add}
  - initiator: {compare-swap: it, peer: right, at: right.far, compare: 0x1111111111111111, swap: 1,
                to: near, form: $form, if: $op = compare-swap}
  - initiator: {expect: completion, of: it, rule: OFI-RMA-15, by: either, stop: yes}
  - initiator: {expect: memory, at: near, equals: 0xEE, rule: OFI-RMA-15, if: $op != write}
  - right: {ofi.await_memory: far, if: $op = write}
  - right: {expect: memory, at: far, equals: 0x33, rule: OFI-RMA-15, by: either, if: $op = write}
  - left: {expect: memory, at: far, equals: unchanged, rule: OFI-RMA-15, by: initiator}
catches: [vector-call-goes-to-first-peer, atomic-result-spoilt, atomic-one-word-up,
          registration-clears-ends, write-moves-nothing]
