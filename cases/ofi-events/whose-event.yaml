format: 1
title: Each connection event has the fid of the endpoint that it concerns
needs: [ofi, connected]
parties: {server: {}, client: {}}
steps:
  - client: {connect: ep, to: server}
  - server: {expect: event, is: request, facts: {fid: listener}, rule: OFI-EQ-11}
  - server: {accept: ep}
  - server: {expect: event, is: established, endpoint: ep, rule: OFI-EQ-11}
  - client: {expect: event, is: established, endpoint: ep, rule: OFI-EQ-11}
  - client: {disconnect: ep}
  - server: {expect: event, is: ended, endpoint: ep, rule: OFI-EQ-11}
catches: [request-without-fid, shutdown-event-lost]
