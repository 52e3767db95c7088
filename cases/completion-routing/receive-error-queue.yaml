format: 1
title: A message that is too long for its receive is reported on that endpoint's receive queue
about: DAT fails the receive. libfabric may also truncate it, so there the status is recorded.
needs: [not endpoint-keys]
parties:
  receiver:
    endpoints: [one, two]
    regions: {idle: {size: 64}, small: {size: 63}}
  sender:
    endpoints: [one, two]
    regions: {src: {size: 64, fill: pattern}}
connect: [[sender.one, receiver.one], [sender.two, receiver.two]]
steps:
  - receiver: {receive: other, endpoint: one, to: idle}
  - receiver: {receive: inbox, endpoint: two, to: small}
  - sender:   {send: long, endpoint: two, from: src, may-fail: yes}
  - receiver: {expect: completion, of: inbox, status: length, rule: oversize-fails-receive}
  - receiver: {expect: completion, of: inbox, status: [success, error], if-any: yes, queue: two-rx,
               rule: receive-queue}
  - receiver: {expect: nothing, queue: two-tx, rule: receive-queue}
  - sender:   {send: fitting, endpoint: one, from: src, until: completed}
  - receiver: {expect: completion, of: other, queue: one-rx, len: 64, rule: receive-queue}
catches: [oversize-truncated-in-silence, failed-receive-to-transmit-queue, errors-on-both-queues,
          receive-counts-header]
