format: 1
title: A disconnect is refused before a connection, and does nothing after its end
parties:
  owner: {endpoints: [ep, idle]}
  other: {}
connect: [[owner.ep, other]]
steps:
  - owner: {disconnect: idle, status: DAT_INVALID_STATE, rule: DISC-06}
  - owner: {disconnect: ep}
  - owner: {control: event, is: ended, rule: DISC-01}
  - owner: {hold: events}
  - owner: {disconnect: ep, status: success, rule: DISC-06}
  - owner: {disconnect: ep, graceful: yes, status: success, rule: DISC-06}
  - owner: {dat.evd_dequeue: connect-evd, status: DAT_QUEUE_EMPTY, rule: DISC-06}
catches: [second-disconnect-refused, bad-state-to-connect-misnamed, empty-evd-times-out]
