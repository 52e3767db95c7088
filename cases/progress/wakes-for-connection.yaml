format: 1
title: An event queue's descriptor wakes its owner for a request, and for the answer to one
needs: [ofi, connected, event-descriptors]
vary:
  progress: [manual-control, auto-control]
  answer: [established, rejected]
parties:
  server: {needs: [$progress], ofi.wait: fd}
  client: {needs: [$progress], ofi.wait: fd}
  first: {}
steps:
  - first:  {connect: ep, to: server}
  - server: {control: event, is: request, rule: OFI-CM-21}
  - server: {reject: request}
  - first:  {control: event, is: rejected, rule: OFI-CM-21}
  - server: {ofi.sleep: connections, may-fail: yes, stop: yes}
  - client: {connect: ep, to: server}
  - server: {ofi.wake: connections, facts: {slept_through: 0}, rule: OFI-POLL-90, stop: yes}
  - client: {ofi.sleep: connections, may-fail: yes, stop: yes}
  - server: {accept: ep, if: $answer = established}
  - server: {reject: request, if: $answer = rejected}
  - client: {ofi.wake: connections, facts: {slept_through: 0}, rule: OFI-POLL-90, stop: yes}
  - client: {control: event, is: $answer, rule: OFI-POLL-90}
catches: [descriptor-never-wakes]
