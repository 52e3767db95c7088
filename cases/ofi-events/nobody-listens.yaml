format: 1
title: A request to an address where nobody listens fails, and the next to a listener succeeds
needs: [ofi, connected, $on]
vary:
  on: [ip-addresses, ipv6]
  errno: [EAGAIN, none]
one-at-a-time: yes
parties:
  client: {errno: $errno, endpoints: [first, second]}
  server: {}
steps:
  - server: {ofi.listen: own}
  - server: {ofi.unlisten: own, may-fail: yes, stop: yes}
  - client: {connect: first, to: server, status: success, may-fail: yes, stop: yes}
  - client: {expect: event, is: rejected, endpoint: first, status: error, rule: OFI-CM-40,
             stop: yes}
  - server: {ofi.listen: own}
  - client: {connect: second, to: server}
  - server: {accept: ep}
  - client: {control: event, is: established, endpoint: second, rule: OFI-25}
catches: [connect-failure-lost]
