format: 1
title: Reads and writes that cross or follow a waiting message complete, at the latest after it
about: Their answers share a stream with the message, on some providers.
needs: [retries-sends, $uses]
vary:
  message:
    empty:      {uses: tagged, tag: 5, len: 0}
    eager:      {uses: send, tag: none, len: 3000}
    rendezvous: {uses: tagged, tag: 5, len: 300KiB}
parties:
  receiver:
    regions: {inbox: {size: $len+8}, copy: {size: 5000}, dst: {size: 5000, access: [remote-write]}}
  sender:
    regions: {src: {size: $len+5000, fill: pattern, access: [remote-read]}}
connect: [[sender, receiver]]
steps:
  - sender:   {send: message, from: src(..$len), ofi.tag: $tag}
  - {repeat: 8, steps: [{receiver: {control: nothing, queue: rx, rule: message-waits-for-receive}}]}
  - receiver: {read: get, from: sender.src(..5000), to: copy, may-fail: yes, stop: yes}
  - sender:   {write: put, from: src(..5000), to: receiver.dst, may-fail: yes, stop: yes}
  - {repeat: 4, steps: [{receiver: {control: nothing, queue: rx, rule: plain-rdma-silent}}]}
  - receiver: {receive: late, to: inbox, ofi.tag: $tag}
  - receiver: {expect: completion, of: late, len: $len, rule: message-waits-for-receive}
  - receiver: {expect: completion, of: get, rule: read-works, by: either}
  - receiver: {expect: memory, at: copy, equals: sender.src(..5000), rule: read-works, by: either}
  - sender:   {expect: completion, of: put, rule: write-works, by: either}
catches: [read-drops-partial-page, long-arrival-unreported, write-shows-stale-error,
          read-shows-stale-error]
