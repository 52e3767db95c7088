format: 1
title: An endpoint that is ready for device memory can be freed with messages in its own buffers
about: One has waited whole, and the sender stands still in the middle of the other.
needs: [ofi, device-memory, tagged, retries-sends, not endpoint-keys, not regions-free-first]
vary:
  second: [waiting, matched]
parties:
  receiver:
    endpoints: [doomed, sibling]
    regions: {dst: {size: 6MiB}, box: {size: 40KiB}}
  sender: {regions: {src: {size: 6MiB}}}
  friend: {regions: {src: {size: 40KiB}}}
connect: [[sender, receiver.doomed], [friend, receiver.sibling]]
steps:
  - receiver: {receive: half, to: dst, may-fail: yes, ofi.tag: 5, if: $second = matched}
  - sender:   {send: whole, from: src(..40KiB), may-fail: yes}
  - receiver: {drain: 8}
  - receiver: {hold: doomed-tx}
  - receiver: {hold: doomed-rx}
  - sender:   {send: long, from: src, may-fail: yes, ofi.tag: 5}
  - sender:   {hold: tx}
  - sender:   {hold: rx}
  - receiver: {release: doomed-tx}
  - receiver: {release: doomed-rx}
  - receiver: {drain: 2}
  - receiver: {free: doomed}
  - receiver: {receive: inbox, endpoint: sibling, to: box}
  - friend:   {send: message, from: src}
  - receiver: {expect: completion, of: inbox, len: 40KiB, rule: OFI-MSG-06}
catches: [receive-counts-header]
