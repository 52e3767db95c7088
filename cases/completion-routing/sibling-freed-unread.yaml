format: 1
title: Freeing an endpoint leaves another's unread completions in the queue that they share
about: A provider may clear the freed endpoint's entries out of the queue, and must take no others.
needs: [zone-regions]
parties:
  receiver:
    queues: [shared]
    endpoints: {gone: {receive: shared}, kept: {receive: shared}}
    regions: {box: {size: 8}}
  sender:
    endpoints: [gone, kept]
    regions: {src: {size: 8, fill: pattern}}
connect: [[sender.gone, receiver.gone], [sender.kept, receiver.kept]]
steps:
  - receiver: {hold: shared}
  - receiver: {receive: inbox, endpoint: kept, to: box}
  - sender:   {send: message, endpoint: kept, from: src, until: completed}
  - sender:   {settle: kept}
  - receiver: {free: gone}
  - receiver: {release: shared}
  - receiver: {expect: completion, of: inbox, len: 8, rule: queue-keeps-completions}
catches: [endpoint-free-silences-queue]
