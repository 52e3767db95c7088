format: 1
title: A triggered send waits until its endpoint has received enough
about: >-
  A plain send that is posted later arrives first. The page lets a provider refuse to trigger a kind
  of call.
needs: [ofi, reliable, triggers, counters, $asks]
vary:
  kind:
    plain:  {asks: send, tag: none}
    tagged: {asks: tagged, tag: 5}
parties:
  owner:
    endpoints: {ep: {ofi.counters: receive}}
    regions: {src: {size: 64, fill: pattern}, dst: {size: 16}}
  peer: {regions: {src: {size: 8}, first: {size: 64}, second: {size: 64}}}
connect: [[owner, peer]]
steps:
  - peer:  {receive: first-in, to: first, ofi.tag: $tag}
  - peer:  {receive: second-in, to: second, ofi.tag: $tag}
  - owner: {send: deferred, from: src, ofi.tag: $tag, ofi.counter: receive, ofi.threshold: 1,
            may-fail: yes, stop: yes}
  - owner: {send: plain, from: src(..8), ofi.tag: $tag}
  - peer:  {expect: completion, of: first-in, len: 8, rule: OFI-TRIGGER-90, by: owner, stop: yes}
  - repeat: 2
    steps:
      - owner: {receive: inbox-$i, to: dst(8*$i..8*$i+8)}
      - peer:  {send: message-$i, from: src, until: completed}
      - owner: {await: inbox-$i}
  - peer:  {expect: completion, of: second-in, len: 64, rule: OFI-TRIGGER-90, by: owner, stop: yes}
  - peer:  {control: memory, at: second, equals: owner.src, rule: OFI-TRIGGER-90}
  - owner: {control: completion, of: deferred, rule: OFI-TRIGGER-90}
catches: [trigger-ignored, trigger-never-fires]
