format: 1
title: A bind is refused before its endpoint connects, and flushed after it has disconnected
parties:
  owner:
    endpoints: [ep, idle]
    regions: {buffer: {size: page}}
    windows: [window]
  other: {}
connect: [[owner.ep, other]]
steps:
  - owner: {dat.rmr_bind: window, ep: idle, memory: buffer, as: early, status: DAT_INVALID_STATE,
            rule: RMR-08}
  - owner: {disconnect: ep}
  - owner: {control: event, is: ended, rule: DISC-01}
  - owner: {dat.rmr_bind: window, ep: ep, memory: buffer, as: late, status: success, rule: RMR-08}
  - owner: {expect: completion, of: late, status: flushed, queue: ep-tx, rule: RMR-09}
  - owner: {free: window}
  - owner: {free: buffer, status: success, rule: FREE-03}
catches: [late-post-refused, flushed-bind-holds-region, bad-state-to-post-misnamed]
