format: 1
title: Messages of all protocols wait side by side, and none overtakes or spoils another
about: The receives come one at a time, or all before the receiver looks at its queue again.
needs: [retries-sends, send-after-send, $uses]
vary:
  kind:
    send:   {uses: send, tag: none}
    tagged: {uses: tagged, tag: 5}
    copied: {uses: device-memory, tag: none}
  receives: {in-turn: {until: completed}, at-once: {until: posted}}
parties:
  receiver: {regions: {dst: {size: 443KiB}}}
  sender:   {regions: {src: {size: 443KiB, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - sender:   {send: a, from: src(..300KiB), ofi.tag: $tag}
  - sender:   {send: b, from: src(300KiB..300KiB+40), may-fail: yes, stop: yes, ofi.tag: $tag}
  - sender:   {send: c, from: src(300KiB+40..400KiB), may-fail: yes, stop: yes, ofi.tag: $tag}
  - sender:   {send: d, from: src(400KiB..440KiB), may-fail: yes, stop: yes, ofi.tag: $tag}
  - sender:   {send: e, from: src(440KiB..), may-fail: yes, stop: yes, ofi.tag: $tag}
  - {repeat: 8, steps: [{receiver: {control: nothing, queue: rx, rule: message-waits-for-receive}}]}
  - receiver: {hold: rx, if: $until = posted}
  - receiver: {receive: in-a, to: dst(..300KiB), until: $until, ofi.tag: $tag}
  - receiver: {receive: in-b, to: dst(300KiB..300KiB+40), until: $until, ofi.tag: $tag}
  - receiver: {receive: in-c, to: dst(300KiB+40..400KiB), until: $until, ofi.tag: $tag}
  - receiver: {receive: in-d, to: dst(400KiB..440KiB), until: $until, ofi.tag: $tag}
  - receiver: {receive: in-e, to: dst(440KiB..), until: $until, ofi.tag: $tag}
  - receiver: {release: rx}
  - receiver: {await: [in-a, in-b, in-c, in-d, in-e]}
  - receiver: {expect: memory, at: dst, equals: sender.src, rule: sends-in-order, by: either}
  - sender:   {await: [a, b, c, d, e]}
catches: [large-send-loses-last-byte]
