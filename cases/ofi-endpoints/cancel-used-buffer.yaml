format: 1
title: A multi-receive buffer that has taken messages can be cancelled, and is then released
needs: [ofi, cancel, multi-receives]
parties:
  owner: {regions: {spare: {size: 1MiB}}}
  peer:  {regions: {src: {size: 64}}}
connect: [[peer, owner]]
steps:
  - owner: {ofi.multi_recv: doomed, to: spare, flags: FI_MULTI_RECV}
  - {repeat: 2, steps: [{peer: {send: message, from: src, until: completed}}]}
  - owner: {ofi.multi_recv_wait: doomed, messages: 2, facts: {count: 2, releases: 0},
            may-fail: yes, stop: yes}
  - owner: {ofi.multi_recv_cancel: doomed}
  - owner: {ofi.multi_recv_wait: doomed, messages: 3, facts: {cancelled: 1}, rule: OFI-EP-07,
            stop: yes}
  - owner: {ofi.multi_recv_wait: doomed, facts: {releases: 1}, rule: OFI-CQ-81}
catches: [cancel-skips-multi-receive, multi-receive-release-unflagged]
