format: 1
title: >-
  A disconnected endpoint can be reset and connected again, while a connected one cannot be reset
needs: [dat]
parties:
  owner: {regions: {src: {size: 8, fill: pattern}}}
  other:
    endpoints: [first, second]
    regions: {box: {size: 8}}
connect: [[owner, other.first]]
steps:
  - owner: {dat.ep_reset: ep, status: DAT_INVALID_STATE, rule: EP-08}
  - owner: {disconnect: ep}
  - owner: {control: event, is: ended, rule: DISC-01}
  - owner: {dat.ep_reset: ep, status: success, rule: EP-08}
  - owner: {dat.ep_get_status: ep, facts: {state: unconnected}, rule: EP-08}
  - other: {receive: message, endpoint: second, to: box}
  - owner: {connect: ep, to: other, status: success, rule: EP-08}
  - other: {accept: second}
  - owner: {expect: event, is: established, rule: EP-08}
  - owner: {send: put, from: src}
  - other: {expect: completion, of: message, len: 8, by: owner, rule: EP-08}
catches: [reset-in-any-state, reset-reports-failure, later-connect-reports-failure,
          later-established-event-lost, receive-counts-header, state-misreported]
