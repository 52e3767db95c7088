format: 1
title: A receive that ignores every bit takes any tag, and reports all of it
needs: [ofi, tagged]
parties:
  receiver: {regions: {dst: {size: 8}}}
  sender:   {regions: {src: {size: 8, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: any, to: dst, ofi.tag: 0, ofi.ignore: 0xFFFFFFFFFFFFFFFF}
  - sender:   {send: ones, from: src, ofi.tag: 0xFFFFFFFFFFFFFFFF}
  - receiver: {expect: completion, of: any, rule: OFI-TAG-03}
  - receiver: {expect: completion, of: any, facts: {tag_ones: 1}, rule: OFI-CQ-27, by: either}
  - if: api_version >= 1.22
    steps:
      - receiver: {receive: empty, to: dst, ofi.tag: 0, ofi.ignore: 0xFFFFFFFFFFFFFFFF}
      - sender:   {send: nothing, from: [], ofi.tag: 0x42}
      - receiver: {expect: completion, of: empty, len: 0, facts: {tag: 0x42}, rule: OFI-TAG-09,
                   by: either}
catches: [tag-cut-to-32-bits, receive-shows-stale-error]
