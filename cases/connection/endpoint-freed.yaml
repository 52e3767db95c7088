format: 1
title: When a connected endpoint is freed, its peer learns that the connection has ended
needs: [connected]
parties:
  survivor: {}
  leaver: {}
connect: [[leaver, survivor]]
steps:
  - leaver:   {free: ep, status: success, rule: connected-endpoint-frees}
  - survivor: {expect: event, is: ended, endpoint: ep, by: either, rule: peer-disconnect-reported}
catches: [connected-endpoint-stays, disconnected-event-lost, endpoint-free-reports-busy]
