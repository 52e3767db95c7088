format: 1
title: A send that asks for delivery ends although its message is cut short or discarded
about: The send behind it must not take its answer, and must get one of its own.
needs: [ofi, tagged, connectionless, retries-sends, send-after-send, delivery-complete]
vary:
  fate: [cut-at-once, cut-later, discarded]
  len: [3000, 40]
one-at-a-time: yes
parties:
  receiver: {regions: {dst: {size: 16}, box: {size: 8}}}
  sender:   {regions: {src: {size: $len}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: short, to: dst, ofi.tag: 5, may-fail: yes, if: $fate = cut-at-once}
  - receiver: {receive: marker, to: box, ofi.tag: 9}
  - sender:   {send: first, from: src, ofi.tag: 5, level: delivery, may-fail: yes}
  - sender:   {send: second, from: src(..8), ofi.tag: 9, level: delivery, may-fail: yes, stop: yes}
  - receiver: {await: marker, within: 200}
  - receiver: {assume: completion, of: marker}
  - receiver: {receive: short, to: dst, ofi.tag: 5, may-fail: yes, if: $fate = cut-later}
  - receiver: {receive: short, to: [], ofi.tag: 5, ofi.flags: [FI_PEEK, FI_DISCARD], may-fail: yes,
               if: $fate = discarded}
  - receiver: {assume: completion, of: short, status: [success, length]}
  - sender:   {expect: completion, of: first, status: [success, error], rule: OFI-TAG-17,
               by: either}
  - sender:   {expect: completion, of: second, status: [success, error], rule: OFI-TAG-17,
               by: either}
catches: [level-loses-completion]
