format: 1
title: With automatic progress, a long message arrives while its sender makes no further call
about: The receive is posted only once the sender is idle.
needs: [ofi, reliable, retries-sends]
parties:
  sender:
    needs: [auto-progress]
    regions: {src: {size: 8MiB, fill: pattern}}
  receiver: {regions: {dst: {size: 8MiB}}}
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
  - receiver: {expect: completion, of: inbox, len: 8MiB, rule: OFI-DOMAIN-10, by: sender, stop: yes}
  - receiver: {control: memory, at: dst, equals: sender.src, rule: OFI-DOMAIN-10}
  - sender:   {release: tx}
catches: [auto-progress-is-manual]
