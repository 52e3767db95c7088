format: 1
title: A tagged receive can be cancelled, and its message then goes to the next
needs: [ofi, cancel, tagged]
parties:
  owner: {regions: {dst: {size: 8}, spare: {size: 8}}}
  peer:  {regions: {src: {size: 8, fill: pattern}}}
connect: [[owner, peer]]
steps:
  - owner: {receive: doomed, to: spare, ofi.tag: 4}
  - owner: {receive: heir, to: dst, ofi.tag: 4}
  - owner: {ofi.cancel: doomed, status: success, rule: OFI-EP-07}
  - owner: {expect: completion, of: doomed, status: FI_ECANCELED, rule: OFI-EP-07, stop: yes}
  - peer:  {send: message, from: src, ofi.tag: 4}
  - owner: {expect: completion, of: heir, rule: OFI-EP-08}
  - owner: {expect: memory, at: spare, equals: unchanged, rule: OFI-EP-08}
catches: [cancel-reports-other-error, cancel-reports-failure, receive-shows-stale-error,
          posting-clears-receive]
