format: 1
title: A receive that names its sender can be cancelled, and the message then goes to the next
needs: [ofi, cancel, directed-receives, $kind]
vary:
  kind: [send, tagged]
parties:
  owner: {regions: {dst: {size: 8}, spare: {size: 8}}}
  peer:  {regions: {src: {size: 8, fill: pattern}}}
connect: [[peer, owner]]
steps:
  - if: $kind = send
    steps:
      - owner: {receive: doomed, to: spare, ofi.directed: yes}
      - owner: {receive: heir, to: dst, ofi.directed: yes}
  - if: $kind = tagged
    steps:
      - owner: {receive: doomed, to: spare, ofi.directed: yes, ofi.tag: 4}
      - owner: {receive: heir, to: dst, ofi.directed: yes, ofi.tag: 4}
  - owner: {ofi.cancel: doomed, status: success, rule: OFI-EP-07}
  - owner: {expect: completion, of: doomed, status: FI_ECANCELED, rule: OFI-EP-07, stop: yes}
  - peer:  {send: message, from: src, if: $kind = send}
  - peer:  {send: message, from: src, ofi.tag: 4, if: $kind = tagged}
  - owner: {expect: completion, of: heir, rule: OFI-EP-08}
  - owner: {expect: memory, at: spare, equals: unchanged, rule: OFI-EP-08}
catches: [cancel-skips-directed, cancel-reports-failure, receive-shows-stale-error,
          posting-clears-receive]
