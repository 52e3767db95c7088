format: 1
title: A sender that comes back at its old address is received from
about: >-
  The receiver changes nothing in its vector. It has taken the former sender's message, or has
  left it waiting, and may then keep it or drop it. The heir's send may fail.
needs: [ofi, connectionless, reliable, tagged, zone-regions]
vary:
  after:
    close: {former: closes, message: received, tag: 2}
    kill:  {former: killed, message: waiting, tag: 2}
    plain: {former: killed, message: waiting, tag: none}
parties:
  receiver: {regions: {old: {size: 8}, new: {size: 1000}}}
  former:   {regions: {src: {size: 8, fill: pattern}}}
  heir:
    endpoints: {scout: {ofi.omit: peers}, ep: {later: yes, ofi.omit: enable}}
    regions: {src: {size: 1000, fill: pattern}}
connect: [[former, receiver], [heir.scout, former], [heir.scout, receiver]]
steps:
  - receiver: {receive: hello-in, to: old, ofi.tag: 1}
  - former:   {send: hello, from: src, ofi.tag: 1, peer: receiver, until: completed}
  - receiver: {await: hello-in}
  - if: $message = waiting
    steps:
      - former: {send: last, from: src, ofi.tag: $tag, peer: receiver, may-fail: yes}
      - former: {ofi.await_briefly: last, within: 20, may-fail: yes}
      - {repeat: 4, steps: [{receiver: {observe: nothing, queue: rx}}]}
  - former: {free: ep, if: $former = closes}
  - former: {kill: now, if: $former = killed}
  - {repeat: 4, steps: [{receiver: {observe: nothing, queue: rx}}]}
  - heir:     {create: ep}
  - heir:     {ofi.setname: ep, peer: 1, may-fail: yes, stop: yes}
  - heir:     {ofi.enable: ep, may-fail: yes, stop: yes}
  - heir:     {ofi.av_add: ep, peer: 2}
  - receiver: {receive: inbox, to: new, ofi.tag: 3}
  - heir:     {send: message, endpoint: ep, from: src, ofi.tag: 3, ofi.peer: 2, level: transmit,
               may-fail: yes, stop: yes}
  - heir:     {assume: completion, of: message, queue: ep-tx}
  - receiver: {expect: completion, of: inbox, len: 1000, rule: OFI-CM-92, by: either, stop: yes}
  - receiver: {control: memory, at: new, equals: heir.src, rule: OFI-CM-92}
  - receiver: {receive: late, to: old, ofi.tag: $tag, may-fail: yes, if: $message = waiting}
  - receiver: {ofi.await_briefly: late, within: 5, may-fail: yes, if: $message = waiting}
catches: [renamed-sends-lost]
