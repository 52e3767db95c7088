format: 1
title: The error of a rejected connection can be put into words
needs: [ofi, connected]
parties: {client: {}, server: {}}
steps:
  - client: {connect: ep, to: server}
  - server: {control: event, is: request, rule: OFI-CM-21}
  - client: {hold: events}
  - server: {reject: request}
  - client: {ofi.eq_error_data: connections, strerror: yes, facts: {has_text: 1, overrun: 0},
             rule: OFI-EQ-41}
catches: [event-error-without-text]
