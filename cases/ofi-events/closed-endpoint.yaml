format: 1
title: An event that waits is not given out after its endpoint was closed
needs: [ofi, connected]
vary:
  event: [established, rejected, ended]
parties: {client: {}, server: {}}
steps:
  - client: {connect: ep, to: server}
  - server: {control: event, is: request, rule: OFI-CM-21}
  - if: $event = ended
    steps:
      - server: {accept: ep}
      - client: {control: event, is: established, rule: OFI-25}
      - server: {control: event, is: established, rule: OFI-25}
  - client: {hold: events}
  - server: {accept: ep, if: $event = established}
  - server: {reject: request, private-data: 8, if: $event = rejected}
  - server: {disconnect: ep, if: $event = ended}
  - client: {ofi.eq_peek: connections, status: [success, FI_EAVAIL], may-fail: yes, stop: yes}
  - client: {free: ep}
  - client: {ofi.eq_read: connections, status: FI_EAGAIN, rule: OFI-EQ-43}
catches: [event-outlives-endpoint]
