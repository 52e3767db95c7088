format: 1
title: Cancelled receives give back their places, so 100 pass through a queue of 32
needs: [ofi, cancel]
parties:
  owner:
    endpoints: {ep: {ofi.size: 32}}
    regions: {dst: {size: 8}}
  other: {}
connect: [[owner, other]]
steps:
  - repeat: 100
    steps:
      - owner: {receive: doomed, to: dst, status: success, stop: yes, rule: receive-works}
      - owner: {ofi.cancel: doomed}
      - owner: {expect: completion, of: doomed, status: FI_ECANCELED, stop: yes, rule: OFI-EP-07}
catches: [cancel-reports-other-error, later-receive-refused-yet-posted]
