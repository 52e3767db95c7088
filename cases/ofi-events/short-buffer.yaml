format: 1
title: A read of an event keeps inside a buffer that is too short for its private data
needs: [ofi, connected, max_private_data >= 40]
vary:
  room: [0, 9]
parties: {server: {}, client: {}}
steps:
  - server: {hold: events}
  - client: {connect: ep, to: server, private-data: 40}
  - server: {ofi.eq_peek: connections, data-size: $room, status: [success, FI_ETOOSMALL],
             facts: {overrun: 0, fits_size: 1}, rule: OFI-EQ-40}
  - server: {release: events}
  - server: {expect: event, is: request, private-data: 40, rule: OFI-EQ-05, stop: yes}
  - server: {accept: ep}
  - client: {control: event, is: established, rule: OFI-25}
catches: [event-data-overruns, event-peek-consumes]
