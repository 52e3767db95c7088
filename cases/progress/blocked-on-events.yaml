format: 1
title: A blocking read of events returns for a request, for its answer and for the end
about: A provider need not have each wait object.
needs: [ofi, connected, $progress]
vary:
  progress: [manual-control, auto-control]
  wait: [unspec, yield, pollfd]
one-at-a-time: yes
parties:
  server: {endpoints: {ep: {later: yes}}}
  client: {endpoints: {ep: {later: yes}, first: {later: yes}}}
steps:
  - server: {ofi.eq_close: connections}
  - server: {ofi.eq_open: connections, wait: $wait, may-fail: yes, stop: yes}
  - client: {ofi.eq_close: connections}
  - client: {ofi.eq_open: connections, wait: $wait, may-fail: yes, stop: yes}
  - server: {create: ep}
  - client: {create: ep}
  - client: {create: first}
  - client: {connect: first, to: server}
  - server: {control: event, is: request, rule: OFI-CM-21}
  - client: {ofi.sleep: connections, inside: yes}
  - server: {reject: request}
  - client: {ofi.wake: connections, facts: {slept_through: 0}, rule: OFI-EQ-42}
  - client: {control: event, is: rejected, rule: OFI-25}
  - server: {ofi.sleep: connections, inside: yes}
  - client: {connect: ep, to: server}
  - server: {ofi.wake: connections, facts: {slept_through: 0}, rule: OFI-EQ-42}
  - client: {ofi.sleep: connections, inside: yes}
  - server: {accept: ep}
  - client: {ofi.wake: connections, facts: {slept_through: 0}, rule: OFI-EQ-42}
  - client: {control: event, is: established, rule: OFI-25}
  - server: {control: event, is: established, rule: OFI-25}
  - server: {ofi.sleep: connections, inside: yes}
  - client: {disconnect: ep}
  - server: {ofi.wake: connections, facts: {slept_through: 0}, rule: OFI-EQ-42}
catches: [blocked-call-never-wakes]
