format: 1
title: Each of 300 tagged messages finds the receive with its tag
needs: [ofi, tagged, reliable, tag_bits >= 16]
parties:
  receiver: {regions: {dst: {size: 8}}}
  sender:   {regions: {src: {size: 8}}}
connect: [[sender, receiver]]
steps:
  - repeat: 300
    steps:
      - receiver: {receive: inbox, to: dst, ofi.tag: $i}
      - sender:   {send: message, from: src, ofi.tag: $i}
      - receiver: {expect: completion, of: inbox, len: 8, facts: {tag: $i}, rule: OFI-TAG-01,
                   by: either, stop: yes}
catches: [tagged-sequence-wraps]
