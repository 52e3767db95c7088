format: 1
title: Cancelling what has completed writes no entry, and takes no other receive
needs: [ofi, cancel]
parties:
  owner: {regions: {dst: {size: 16}}}
  peer:  {regions: {src: {size: 8}}}
connect: [[owner, peer]]
steps:
  - owner: {receive: done, to: dst(..8)}
  - owner: {receive: next, to: dst(8..)}
  - peer:  {send: a, from: src}
  - owner: {control: completion, of: done, rule: receive-works}
  - owner: {ofi.cancel: done, may-fail: yes}
  - peer:  {send: b, from: src}
  - owner: {expect: completion, of: next, rule: OFI-EP-09}
  - owner: {expect: nothing, rule: OFI-EP-09}
catches: [cancel-takes-newest, receive-completes-twice]
