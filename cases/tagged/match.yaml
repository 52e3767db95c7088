format: 1
title: Each message goes to the receive with its tag, whatever the order of posting
needs: [ofi, tagged, max_message >= $len]
vary:
  len: [8, 100KiB]
parties:
  receiver: {regions: {a: {size: $len}, b: {size: $len}}}
  sender:   {regions: {a: {size: $len, fill: pattern}, b: {size: $len, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: for-a, to: a, ofi.tag: 0xA}
  - receiver: {receive: for-b, to: b, ofi.tag: 0xB}
  - sender:   {send: msg-b, from: b, ofi.tag: 0xB}
  - sender:   {expect: completion, of: msg-b, queue: tx, op: send, rule: OFI-TAG-17}
  - receiver: {expect: completion, context: for-b, len: $len, rule: OFI-TAG-01}
  - receiver: {expect: memory, at: a, equals: unchanged, rule: OFI-TAG-02}
  - sender:   {send: msg-a, from: a, ofi.tag: 0xA}
  - receiver: {expect: completion, of: for-a, len: $len, facts: {tag: 0xA}, rule: OFI-CQ-27}
  - receiver: {expect: memory, at: a, equals: sender.a, rule: OFI-TAG-08, by: either}
  - receiver: {expect: memory, at: b, equals: sender.b, rule: OFI-TAG-08, by: either}
catches: [tag-low-bit-ignored, send-shows-stale-error]
