format: 1
title: A receive that is posted while its message is arriving takes that message, and no more
about: >-
  The sender stops making progress with most of the message unsent. After the receives, the two
  take turns, so that its end can reach the receiver together with the next message.
needs: [retries-sends, send-after-send, $uses]
vary:
  kind:
    tagged: {uses: tagged, tag: 5}
    send:   {uses: send, tag: none}
    copied: {uses: device-memory, tag: none}
  room:
    roomy:     {to: dst, follows: at-once}
    scattered: {to: [dst(..100), dst(100..5MiB), dst(5MiB..6MiB)], follows: later}
parties:
  receiver:
    queues: [cq]
    endpoints: {ep: {transmit: cq, receive: cq}}
    regions: {dst: {size: 6MiB+page}, box: {size: 8}}
  sender:
    queues: [cq]
    endpoints: {ep: {transmit: cq, receive: cq}}
    regions: {src: {size: 6MiB, fill: pattern}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: hello-in, to: box}
  - sender:   {send: hello, from: src(8..16), until: completed}
  - receiver: {await: hello-in}
  - receiver: {hold: events}
  - receiver: {hold: cq}
  - sender:   {send: large, from: src, may-fail: yes, stop: yes, ofi.tag: $tag}
  - sender:   {send: small, from: src(..8), may-fail: yes, stop: yes, ofi.tag: $tag,
               if: $follows = at-once}
  - sender:   {hold: events}
  - sender:   {hold: cq}
  - receiver: {release: cq}
  - {repeat: 4, steps: [{receiver: {control: nothing, rule: message-waits-for-receive}}]}
  - receiver: {receive: inbox, to: $to, ofi.tag: $tag}
  - receiver: {receive: next, to: box, ofi.tag: $tag}
  - repeat: 8
    steps:
      - receiver: {hold: cq}
      - sender:   {release: cq}
      - sender:   {observe: nothing, of: hello}
      - sender:   {hold: cq}
      - receiver: {release: cq}
      - sender:   {observe: nothing, of: hello}
  - sender:   {release: cq}
  - sender:   {send: small, from: src(..8), ofi.tag: $tag, if: $follows = later}
  - receiver: {expect: completion, of: inbox, len: 6MiB, rule: message-waits-for-receive, stop: yes}
  - receiver: {expect: memory, at: dst(..6MiB), equals: sender.src, rule: message-whole, by: either}
  - receiver: {expect: memory, at: dst(6MiB..), equals: unchanged, rule: receive-tail-untouched}
  - receiver: {expect: completion, of: next, len: 8, rule: message-boundaries}
  - sender:   {expect: completion, of: large, rule: message-waits-for-receive, by: either}
catches: [large-send-loses-last-byte, receive-takes-following-bytes, receive-spoils-segment-ends,
          later-send-shows-stale-error]
