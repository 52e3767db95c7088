format: 1
title: Tagged and untagged messages do not take each other's receives
needs: [ofi, tagged, not tagged-only]
parties:
  receiver: {regions: {dst: {size: 32}}}
  sender:   {regions: {src: {size: 32, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: any-tag, to: dst(..8), ofi.tag: 0, ofi.ignore: 0xFFFFFFFFFFFFFFFF}
  - receiver: {receive: plain, to: dst(8..16)}
  - receiver: {receive: plain-again, to: dst(16..24)}
  - sender:   {send: untagged, from: src(8..16)}
  - receiver: {expect: completion, context: plain, rule: OFI-TAG-07}
  - sender:   {send: tagged, from: src(..8), ofi.tag: 0}
  - receiver: {expect: completion, context: any-tag, rule: OFI-TAG-07}
  - receiver: {expect: memory, at: dst(..16), equals: sender.src(..16), rule: OFI-TAG-07}
catches: [tag-zero-sent-untagged, receive-shows-stale-error]
