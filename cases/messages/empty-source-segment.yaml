format: 1
title: A segment of no bytes is passed over, at the start and in the middle of a send's list
about: This has crashed a kernel's driver, so it asks for a machine that can be spared.
needs: [expendable, max_segments >= 4]
parties:
  sender:   {regions: {src: {size: 300, fill: pattern}}}
  receiver: {regions: {dst: {size: 300}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: inbox, to: dst}
  - sender:   {send: message, from: [src(..0), src(..10), src(10..10), src(10..)],
               dat.junk_empty_segments: yes}
  - receiver: {expect: completion, of: inbox, len: 300, rule: empty-segment-skipped, by: either}
  - receiver: {expect: memory, at: dst, equals: sender.src, rule: empty-segment-skipped, by: either}
catches: [empty-segment-ends-list]
