format: 1
title: A peer with a user's identifier is reached by its address, and reported by the identifier
about: The fact `source` counts the peers, and knows one that has an identifier only by that.
needs: [ofi, user-ids, reliable, $uses]
vary:
  kind: {send: {uses: send, tag: none}, tagged: {uses: tagged, tag: 5}}
  id: [7, 0x12345678]
one-at-a-time: yes
parties:
  owner:
    endpoints: {ep: {ofi.omit: peers}}
    regions: {data: {size: 8}}
  left:  {regions: {data: {size: 8}}}
  right: {regions: {data: {size: 8}}}
connect: [[owner, left], [owner, right]]
steps:
  - owner: {ofi.av_add: ep, peer: 1, user-id: 1, status: success, rule: OFI-AV-66, stop: yes}
  - owner: {ofi.av_add: ep, peer: 2, user-id: $id}
  - left:  {receive: left-in, to: data, ofi.tag: $tag}
  - owner: {send: to-left, from: data, peer: left, ofi.tag: $tag}
  - left:  {expect: completion, of: left-in, rule: OFI-AV-66, by: owner}
  - owner: {receive: from-right, to: data, ofi.tag: $tag}
  - right: {send: right-out, from: data, ofi.tag: $tag}
  - owner: {expect: completion, of: from-right, facts: {source: 2}, rule: OFI-AV-66}
  - owner: {receive: from-left, to: data, ofi.tag: $tag}
  - left:  {send: left-out, from: data, ofi.tag: $tag}
  - owner: {expect: completion, of: from-left, facts: {source: 1}, rule: OFI-AV-66}
catches: [user-id-ignored]
