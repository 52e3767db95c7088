format: 1
title: FI_INJECT copies every buffer of a list, for a send as for a write
needs: [ofi, inject, max_inject >= 32]
vary:
  op: [send, write]
parties:
  sender:   {regions: {head: {size: 5, fill: 0x11}, tail: {size: 19, fill: 0x22}}}
  receiver: {regions: {dst: {size: 24, access: [remote-write]}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: inbox, to: dst, if: $op = send}
  - sender:   {send: copied, from: [head, tail], inject: yes, if: $op = send}
  - sender:   {write: copied, from: [head, tail], to: receiver.dst, inject: yes, if: $op = write}
  - sender:   {fill: head, with: 0x33}
  - sender:   {fill: tail, with: 0x33}
  - sender:   {expect: completion, of: copied, rule: OFI-MSG-15}
  - receiver: {await: inbox, if: $op = send}
  - receiver: {ofi.await_memory: dst, rule: inject-copies, by: sender}
  - receiver: {expect: memory, at: dst(..5), equals: 0x11, rule: inject-copies, by: sender}
  - receiver: {expect: memory, at: dst(5..), equals: 0x22, rule: inject-copies, by: sender}
catches: [inject-copies-first-buffer, inject-flag-suppresses, write-skips-first-byte]
