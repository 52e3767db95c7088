format: 1
title: fi_trywait does not let its caller sleep on an event that is in the queue already
needs: [ofi, connected, event-descriptors]
vary:
  answer: [established, rejected]
parties: {client: {ofi.wait: fd}, server: {}}
steps:
  - client: {connect: ep, to: server}
  - server: {control: event, is: request, rule: OFI-CM-21}
  - client: {hold: events}
  - server: {accept: ep, if: $answer = established}
  - server: {reject: request, if: $answer = rejected}
  - client: {ofi.eq_peek: connections, status: [success, FI_EAVAIL], may-fail: yes, stop: yes}
  - client: {ofi.sleep: connections, unread: yes, may-fail: yes, stop: yes}
  - client: {ofi.wake: connections, facts: {slept_through: 0}, rule: OFI-POLL-90}
  - client: {release: events}
  - client: {control: event, is: $answer, rule: OFI-25}
catches: [trywait-forgets-entries]
