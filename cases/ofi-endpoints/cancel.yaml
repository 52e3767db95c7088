format: 1
title: A cancelled receive completes with FI_ECANCELED, and its neighbours stay posted
needs: [ofi, cancel]
vary:
  victim: [first, middle, last]
parties:
  owner: {regions: {dst: {size: 16}, spare: {size: 8}}}
  peer:  {regions: {src: {size: 16, fill: pattern}}}
connect: [[owner, peer]]
steps:
  - owner: {receive: doomed, to: spare, if: $victim = first}
  - owner: {receive: one, to: dst(..8)}
  - owner: {receive: doomed, to: spare, if: $victim = middle}
  - owner: {receive: two, to: dst(8..)}
  - owner: {receive: doomed, to: spare, if: $victim = last}
  - owner: {ofi.cancel: doomed, status: success, rule: OFI-EP-07}
  - owner: {expect: completion, of: doomed, status: FI_ECANCELED, rule: OFI-EP-07, stop: yes}
  - owner: {expect: completion, of: doomed, status: FI_ECANCELED,
            facts: {flags: {lacks: FI_SEND FI_READ FI_WRITE}}, rule: OFI-CQ-30}
  - peer:  {send: a, from: src(..8)}
  - owner: {expect: completion, of: one, rule: OFI-EP-08}
  - peer:  {send: b, from: src(8..)}
  - owner: {expect: completion, of: two, rule: OFI-EP-08}
  - owner: {expect: memory, at: spare, equals: unchanged, rule: OFI-EP-08}
catches: [cancel-reports-other-error, error-flags-reversed, cancel-reports-failure,
          later-receive-shows-stale-error, receive-shows-stale-error, posting-clears-receive]
