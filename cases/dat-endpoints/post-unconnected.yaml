format: 1
title: A send, a write or a read is refused before its endpoint is connected
needs: [dat]
vary:
  state: [unconnected, pending]
parties:
  owner: {regions: {local: {size: 8}}}
  other: {regions: {remote: {size: 8, access: [remote-read, remote-write]}}}
steps:
  - owner: {connect: ep, to: other, if: $state = pending}
  - other: {control: event, is: request, rule: CONN-02, if: $state = pending}
  - owner: {send: a, from: local, status: DAT_INVALID_STATE, rule: DTO-01}
  - owner: {write: b, from: local, to: other.remote, status: DAT_INVALID_STATE, rule: DTO-01}
  - owner: {read: c, from: other.remote, to: local, status: DAT_INVALID_STATE, rule: DTO-01}
  - owner: {receive: d, to: local, status: success, rule: DTO-03}
catches: [early-read-accepted, bad-state-to-post-misnamed, receive-refused-yet-posted]
