format: 1
title: An endpoint that takes the address of one that has gone is reached there
about: >-
  The heir's first endpoint only serves to learn the addresses. The owner inserts the address once
  the heir has it. If it had used and removed it before, it first hears from the heir, and its send
  may still fail.
needs: [ofi, connectionless, reliable, zone-regions]
vary:
  former: [closes, killed]
  contact: [none, before]
parties:
  heir:
    endpoints: {scout: {ofi.omit: peers}, ep: {later: yes, ofi.omit: enable}}
    regions: {data: {size: 40000}}
  owner:
    endpoints: {ep: {ofi.omit: peers}}
    regions: {data: {size: 40000, fill: pattern}, spare: {size: 8}}
  former: {regions: {data: {size: 8}}}
connect: [[owner, former], [heir.scout, former], [heir.scout, owner]]
steps:
  - if: $contact = before
    steps:
      - owner:  {ofi.av_add: ep, peer: 1}
      - former: {receive: hello-in, to: data}
      - owner:  {send: hello, from: data(..8), peer: former, until: completed}
      - former: {await: hello-in}
  - former: {free: ep, if: $former = closes}
  - former: {kill: now, if: $former = killed}
  - {repeat: 4, steps: [{owner: {observe: nothing, queue: ep-rx}}]}
  - owner: {ofi.av_drop: ep, peer: 1, if: $contact = before}
  - heir:  {create: ep}
  - heir:  {ofi.setname: ep, peer: 1, may-fail: yes, stop: yes}
  - heir:  {ofi.enable: ep, may-fail: yes, stop: yes}
  - heir:  {ofi.av_add: ep, peer: 2}
  - owner: {ofi.av_add: ep, peer: 1}
  - if: $contact = before
    steps:
      - owner: {receive: news-in, to: spare}
      - heir:  {send: news, endpoint: ep, from: data(..8), ofi.peer: 2, may-fail: yes, stop: yes}
      - owner: {assume: completion, of: news-in}
  - heir:  {receive: inbox, endpoint: ep, to: data}
  - owner: {send: message, from: data, peer: former, level: transmit}
  - owner: {expect: completion, of: message, rule: OFI-CM-90, by: either, stop: yes,
            if: $contact = none}
  - owner: {assume: completion, of: message, if: $contact = before}
  - heir:  {expect: completion, of: inbox, len: 40000, rule: OFI-CM-90, by: either, stop: yes}
  - heir:  {control: memory, at: data, equals: owner.data, rule: OFI-CM-90}
catches: [setname-ignored, send-drops-partial-page]
