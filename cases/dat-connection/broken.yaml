format: 1
title: When an access error breaks a connection, both endpoints are disconnected and flushed
needs: [dat]
parties:
  target: {regions: {gone: {size: 8, access: [remote-read]}, box: {size: 8}}}
  initiator: {regions: {dst: {size: 8}, box: {size: 8}}}
connect: [[initiator, target]]
steps:
  - target:    {receive: pending, to: box}
  - initiator: {receive: pending, to: box}
  - target:    {free: gone}
  - initiator: {read: get, from: target.gone, to: dst, may-fail: yes}
  - initiator: {control: event, is: ended, rule: FREE-08}
  - target:    {control: event, is: ended, rule: FREE-08}
  - initiator: {dat.ep_get_status: ep, facts: {state: disconnected}, rule: FREE-08}
  - target:    {dat.ep_get_status: ep, facts: {state: disconnected}, rule: FREE-08}
  - initiator: {expect: completion, of: pending, status: error, rule: DISC-10}
  - target:    {expect: completion, of: pending, status: error, rule: DISC-10}
catches: [broken-endpoint-looks-connected, failures-reported-as-success]
