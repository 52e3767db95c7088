format: 1
title: A sender that gets a user's identifier after its first message is reported by that identifier
about: That holds also once the other peer has been removed.
needs: [ofi, user-ids, retries-sends, $uses]
vary:
  kind: {send: {uses: send, tag: none, len: 8}, tagged: {uses: tagged, tag: 5, len: 40KiB}}
parties:
  owner:
    endpoints: {ep: {ofi.omit: peers}}
    regions: {data: {size: $len}}
  other:  {}
  sender: {regions: {data: {size: $len}}}
connect: [[owner, other], [sender, owner]]
steps:
  - owner:  {ofi.av_add: ep, peer: 1, user-id: 3}
  - sender: {send: early, from: data, ofi.tag: $tag}
  - owner:  {drain: 8}
  - owner:  {ofi.av_add: ep, peer: 2, user-id: 5}
  - owner:  {receive: waited, to: data, ofi.tag: $tag}
  - owner:  {control: completion, of: waited, rule: OFI-DOMAIN-01}
  - repeat: 2
    steps:
      - owner:  {receive: inbox, to: data, ofi.tag: $tag}
      - sender: {send: later, from: data, ofi.tag: $tag, until: completed}
      - owner:  {expect: completion, of: inbox, facts: {source: 2}, rule: OFI-AV-66}
      - owner:  {ofi.av_drop: ep, peer: 1, if: $i = 0}
catches: [user-id-ignored]
