format: 1
title: Closing an endpoint also drops the receives that wait for a tag or for a sender
needs: [ofi, connectionless, not regions-free-first, $uses, $asks]
vary:
  kind:
    tagged:       {uses: tagged, asks: send, tag: 5, named: no}
    named:        {uses: send, asks: directed-receives, tag: none, named: yes}
    named-tagged: {uses: tagged, asks: directed-receives, tag: 5, named: yes}
parties:
  owner: {regions: {dst: {size: 16}}}
  peer: {}
connect: [[owner, peer]]
steps:
  - owner: {receive: one, to: dst(..8), may-fail: yes, ofi.tag: $tag, ofi.directed: $named}
  - owner: {receive: two, to: dst(8..), may-fail: yes, ofi.tag: $tag, ofi.directed: $named}
  - owner: {free: ep}
  - owner: {expect: nothing, of: one, rule: OFI-23}
catches: [close-flushes-receives]
