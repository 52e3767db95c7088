format: 1
title: A pool's receives stay posted for the other endpoints when one is disconnected or freed
needs: [connected, zone-regions]
vary:
  end: [disconnect, free]
parties:
  receiver:
    pools: [shared]
    endpoints: {kept: {pool: shared}, ended: {pool: shared}}
    regions: {box: {size: 8}}
  sender:
    endpoints: [kept, ended]
    regions: {src: {size: 8, fill: pattern}}
connect: [[sender.kept, receiver.kept], [sender.ended, receiver.ended]]
steps:
  - receiver: {receive: buffer, pool: shared, to: box}
  - receiver: {$end: ended}
  - sender:   {observe: event, is: ended}
  - sender:   {send: put, endpoint: kept, from: src, may-fail: yes}
  - receiver: {expect: completion, of: buffer, queue: kept-rx, len: 8,
               rule: pool-outlives-connection}
catches: [disconnect-flushes-pool]
