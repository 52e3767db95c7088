format: 1
title: With automatic progress, a long message arrives while its sender makes no further call
about: The receive is posted only once the sender is idle.
needs: [ofi, reliable, retries-sends]
vary:
  len: [100000, 8MiB]
parties:
  sender:
    needs: [auto-progress]
    regions: {src: {size: $len, fill: pattern}}
  receiver: {regions: {dst: {size: $len}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: hello-in, to: dst(..8)}
  - sender:   {send: hello, from: src(..8), until: completed}
  - receiver: {await: hello-in}
  - sender:   {hold: tx}
  - sender:   {hold: rx}
  - sender:   {hold: events}
  - sender:   {send: message, from: src}
  - receiver: {receive: inbox, to: dst}
  - receiver: {expect: completion, of: inbox, len: $len, rule: OFI-DOMAIN-10, by: sender, stop: yes}
  - receiver: {control: memory, at: dst, equals: sender.src, rule: OFI-DOMAIN-10}
  - sender:   {release: tx}
catches: [auto-progress-is-manual]
