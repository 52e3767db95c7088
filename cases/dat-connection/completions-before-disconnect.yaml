format: 1
title: On an EVD that they share, successful completions come before the disconnect event
needs: [owner.dat-merged-events]
parties:
  owner:
    queues: {both: {dat.streams: [dto, connection]}}
    endpoints:
      ep: {transmit: both, dat.connect_evd: both, dat.request_completion_flags: threshold}
    regions: {dst: {size: 256k}}
  other: {regions: {src: {size: 256k, fill: pattern, access: [remote-read]}}}
connect: [[owner, other]]
steps:
  - owner: {hold: both}
  - owner: {read: get, from: other.src, to: dst}
  - owner: {disconnect: ep, graceful: yes}
  - owner: {dat.evd_wait: both, cookie: get, facts: {same_cookie: yes}, rule: DISC-07}
  - owner: {dat.evd_wait: both, facts: {event: DAT_CONNECTION_EVENT_DISCONNECTED}, rule: DISC-07}
catches: [disconnect-drops-completions, evd-wait-reports-failure]
