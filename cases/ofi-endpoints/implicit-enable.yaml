format: 1
title: Connecting and accepting enable an endpoint
needs: [ofi, connected, zone-regions]
parties:
  client:
    endpoints: {ep: {ofi.omit: enable}}
    regions: {src: {size: 8, fill: pattern}}
  server:
    endpoints: {ep: {ofi.omit: enable}}
    regions: {dst: {size: 8}}
steps:
  - client: {connect: ep, to: server, status: success, rule: OFI-EP-05, stop: yes}
  - server: {accept: ep, status: success, rule: OFI-EP-05, stop: yes}
  - client: {expect: event, is: established, rule: OFI-EP-05}
  - server: {expect: event, is: established, rule: OFI-EP-05}
  - server: {receive: inbox, to: dst}
  - client: {send: message, from: src, status: success, rule: OFI-EP-05, stop: yes}
  - server: {expect: completion, of: inbox, len: 8, rule: OFI-EP-05}
catches: [connect-needs-enable, send-refused-yet-posted, receive-counts-header, accept-needs-enable]
