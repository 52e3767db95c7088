format: 1
title: A multi-receive buffer can be cancelled, and messages then go to the next receive
needs: [ofi, cancel, multi-receives]
parties:
  owner: {regions: {dst: {size: 8}, spare: {size: 1MiB}}}
  peer:  {regions: {src: {size: 8, fill: pattern}}}
connect: [[peer, owner]]
steps:
  - owner: {ofi.multi_recv: doomed, to: spare, flags: FI_MULTI_RECV}
  - owner: {receive: heir, to: dst}
  - owner: {ofi.multi_recv_cancel: doomed, status: success, rule: OFI-EP-07}
  - owner: {ofi.multi_recv_wait: doomed, messages: 1, facts: {cancelled: 1}, rule: OFI-EP-07,
            stop: yes}
  - peer:  {send: message, from: src}
  - owner: {expect: completion, of: heir, rule: OFI-EP-08}
  - owner: {expect: memory, at: spare, equals: unchanged, rule: OFI-EP-08}
  - owner: {ofi.multi_recv_wait: doomed, facts: {releases: 1}, rule: OFI-CQ-81}
  - owner: {ofi.multi_recv_wait: doomed, facts: {releases: {at-most: 1}, after_release: 0},
            rule: OFI-CQ-32}
catches: [cancel-skips-multi-receive, multi-receive-release-unflagged, cancel-reports-failure,
          receive-shows-stale-error, posting-clears-receive]
