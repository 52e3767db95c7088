format: 1
title: A connection that does not come about leaves nothing behind, wherever it stops
about: >-
  The client is rejected, closes its endpoint with the error unread, or gives up before it has an
  answer. Or the server gives up the endpoint that it has made.
needs: [ofi, connected]
vary:
  end: [rejected, unread, abandoned, unaccepted]
parties:
  server: {queues: [cq], endpoints: {ep: {later: yes, transmit: cq, receive: cq, ofi.omit: accept}}}
  client: {queues: [cq], endpoints: {ep: {later: yes, transmit: cq, receive: cq}}}
steps:
  - server: {create: ep, if: $end != unaccepted}
  - repeat: 12
    steps:
      - client: {create: ep}
      - server: {create: ep, if: $end = unaccepted}
      - client: {connect: ep, to: server, private-data: 16}
      - server: {control: event, is: request, rule: OFI-CM-21}
      - client: {hold: events, if: $end = unread}
      - client: {free: ep, if: $end = abandoned}
      - server: {reject: request, private-data: 40, may-fail: yes, stop: yes,
                 if: $end != unaccepted}
      - server: {accept: ep, if: $end = unaccepted}
      - server: {free: ep, if: $end = unaccepted}
      - client: {control: event, is: rejected, rule: OFI-25, if: $end = rejected}
      - client: {ofi.eq_peek: connections, may-fail: yes, if: $end = unread}
      - client: {free: ep, if: $end != abandoned}
      - client: {release: events, if: $end = unread}
      - client: {weigh: now}
      - server: {weigh: now}
  - client: {expect: steady, in: descriptors, rule: PF-LEAK}
  - client: {expect: steady, in: memory, rule: PF-LEAK}
  - server: {expect: steady, in: descriptors, rule: PF-LEAK}
catches: [free-keeps-descriptor]
