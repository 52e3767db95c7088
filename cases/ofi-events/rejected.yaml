format: 1
title: The error entry of a rejected connection names its endpoint, with a positive code
needs: [ofi, connected]
parties: {client: {}, server: {}}
steps:
  - client: {connect: ep, to: server}
  - server: {reject: request}
  - client: {expect: event, is: rejected, endpoint: ep, status: error, facts: {err: {at-least: 1}},
             rule: OFI-EQ-12}
catches: [event-error-code-negative]
