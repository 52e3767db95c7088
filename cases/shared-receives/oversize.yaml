format: 1
title: A message that is too long for an SRQ's buffer fails it, on the endpoint that took it
needs: [receiver.dat]
parties:
  receiver:
    pools: [shared]
    endpoints: {idle: {pool: shared}, busy: {pool: shared}}
    regions: {box: {size: 64}}
  sender: {regions: {src: {size: 33, fill: pattern}}}
connect: [[sender, receiver.busy]]
steps:
  - receiver: {receive: buffer, pool: shared, to: box(..32)}
  - sender:   {send: put, from: src, may-fail: yes}
  - receiver: {expect: completion, of: buffer, status: length, queue: busy-rx, endpoint: busy,
               rule: DTO-08}
  - receiver: {expect: memory, at: box(32..), equals: unchanged, rule: DTO-08}
catches: [oversize-truncated-in-silence, failed-receive-overruns]
