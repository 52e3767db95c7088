format: 1
title: An endpoint without an event queue of its own reports to that of its domain
about: A provider may refuse the binding, or such an endpoint.
needs: [ofi, connected]
parties:
  client: {endpoints: {ep: {later: yes, ofi.omit: events}}}
  server: {}
steps:
  - client: {ofi.domain_bind: zone, may-fail: yes, stop: yes}
  - client: {create: ep, may-fail: yes, stop: yes}
  - client: {connect: ep, to: server, may-fail: yes, stop: yes}
  - server: {accept: ep}
  - server: {control: event, is: established, rule: OFI-25}
  - client: {control: event, is: established, endpoint: ep, rule: OFI-DOMAIN-41}
  - server: {disconnect: ep}
  - client: {expect: event, is: ended, endpoint: ep, rule: OFI-DOMAIN-41}
catches: [shutdown-event-lost]
