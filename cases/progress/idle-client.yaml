format: 1
title: With automatic progress, a connection comes about with no call of the client but the first
needs: [ofi, connected]
parties:
  client: {needs: [auto-progress, auto-control]}
  server: {}
steps:
  - client: {hold: tx}
  - client: {hold: rx}
  - client: {hold: events}
  - client: {connect: ep, to: server}
  - server: {expect: event, is: request, rule: OFI-DOMAIN-10, by: client, stop: yes}
  - server: {accept: ep}
  - client: {release: events}
  - client: {control: event, is: established, rule: OFI-25}
catches: [auto-progress-is-manual]
