format: 1
title: A receive that is cancelled in mid-message ends once, whole or with an error
about: The sender stops making progress with most of the message unsent.
needs: [ofi, cancel, reliable, $uses]
vary:
  kind:
    send:   {uses: send, tag: none}
    tagged: {uses: tagged, tag: 5}
    copied: {uses: device-memory, tag: none}
parties:
  receiver: {regions: {dst: {size: 6MiB}, box: {size: 8}}}
  sender:   {regions: {src: {size: 6MiB, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: hello-in, to: box}
  - sender:   {send: hello, from: src(..8), until: completed}
  - receiver: {await: hello-in}
  - receiver: {receive: inbox, to: dst, ofi.tag: $tag}
  - receiver: {hold: events}
  - receiver: {hold: tx}
  - receiver: {hold: rx}
  - sender:   {send: large, from: src, may-fail: yes, stop: yes, ofi.tag: $tag}
  - sender:   {hold: events}
  - sender:   {hold: tx}
  - sender:   {hold: rx}
  - receiver: {release: tx}
  - receiver: {release: rx}
  - {repeat: 4, steps: [{sender: {observe: nothing, of: hello}}]}
  - receiver: {ofi.cancel: inbox, may-fail: yes}
  - sender:   {release: tx}
  - sender:   {release: rx}
  - receiver: {expect: completion, of: inbox, status: [success, error], rule: OFI-EP-60}
  - receiver: {assume: completion, of: inbox}
  - receiver: {expect: memory, at: dst, equals: sender.src, rule: OFI-CQ-05}
catches: [large-send-loses-last-byte, late-cancel-loses-entry]
