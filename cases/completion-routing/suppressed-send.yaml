format: 1
title: A send that asks for no completion has none, and those around it have theirs
vary:
  len: [8, 20KiB, 1MiB]
parties:
  sender:
    endpoints: {ep: {selective: yes}}
    regions: {src: {size: $len, fill: pattern}}
  receiver: {regions: {dst: {size: $len}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: first, to: dst}
  - sender:   {send: before, from: src}
  - sender:   {expect: completion, of: before, rule: signalled-completes}
  - receiver: {await: first}
  - receiver: {receive: second, to: dst}
  - sender:   {send: quiet, from: src, signal: no}
  - receiver: {expect: completion, of: second, len: $len, rule: send-works, by: either}
  - receiver: {receive: third, to: dst}
  - sender:   {send: after, from: src}
  - sender:   {expect: completion, of: after, rule: signalled-completes}
  - receiver: {await: third}
  - sender:   {settle: ep}
  - sender:   {expect: nothing, rule: suppressed-silent}
catches: [suppression-ignored, large-suppression-ignored, suppression-sticks,
          send-shows-stale-error, later-receive-shows-stale-error]
