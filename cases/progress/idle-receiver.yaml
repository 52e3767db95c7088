format: 1
title: With automatic progress, a message that waited is delivered with no call but its receive
needs: [ofi, reliable, retries-sends, $asks]
vary:
  kind:
    plain:       {asks: send, tag: none, len: 40000}
    long-tagged: {asks: tagged, tag: 5, len: 1MiB}
parties:
  receiver:
    needs: [auto-progress]
    regions: {dst: {size: $len}}
  sender: {regions: {src: {size: $len, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: hello-in, to: dst(..8)}
  - sender:   {send: hello, from: src(..8), until: completed}
  - receiver: {await: hello-in}
  - receiver: {hold: tx}
  - receiver: {hold: rx}
  - receiver: {hold: events}
  - sender:   {send: message, from: src, level: delivery, ofi.tag: $tag}
  - sender:   {ofi.await_briefly: message, within: 10, status: [success, again], may-fail: yes}
  - receiver: {receive: inbox, to: dst, ofi.tag: $tag}
  - sender:   {expect: completion, of: message, rule: OFI-DOMAIN-10, by: receiver, stop: yes}
  - receiver: {release: rx}
  - receiver: {control: completion, of: inbox, len: $len, rule: OFI-DOMAIN-10}
  - receiver: {control: memory, at: dst, equals: sender.src, rule: OFI-DOMAIN-10}
catches: [auto-progress-is-manual]
