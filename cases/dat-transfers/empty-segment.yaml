format: 1
title: A segment of no bytes is passed over, whatever its address and context
needs: [dat]
parties:
  sender: {regions: {src: {size: 2*page, fill: pattern}}}
  receiver: {regions: {box: {size: 2*page}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: message, to: [box(..page), box(..0), box(page..)],
               dat.junk_empty_segments: yes}
  - sender:   {send: put, from: [src(..9), src(9..), src(..0)], dat.junk_empty_segments: yes}
  - sender:   {expect: completion, of: put, rule: DTO-07}
  - receiver: {expect: completion, of: message, len: 2*page, rule: DTO-07}
  - receiver: {expect: memory, at: box, equals: sender.src, by: either, rule: DTO-07}
catches: [empty-segment-ends-list, send-shows-stale-error]
