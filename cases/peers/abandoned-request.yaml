format: 1
title: A listener works on after a request whose sender has gone
about: >-
  The first client frees its endpoint before it has an answer. If the answer then fails, the case
  ends there, since the next one would go to the same request.
needs: [ofi, connected]
vary:
  answer: [accept, reject]
parties:
  server:  {endpoints: [spare, ep]}
  quitter: {}
  client:  {}
steps:
  - quitter: {connect: ep, to: server}
  - server:  {control: event, is: request, rule: OFI-CM-21}
  - quitter: {free: ep}
  - {repeat: 4, steps: [{server: {observe: nothing}}]}
  - server:  {accept: spare, may-fail: yes, stop: yes, if: $answer = accept}
  - server:  {reject: request, may-fail: yes, stop: yes, if: $answer = reject}
  - client:  {connect: ep, to: server}
  - server:  {expect: event, is: request, rule: OFI-CM-21, stop: yes}
  - server:  {accept: ep}
  - client:  {expect: event, is: established, rule: OFI-25, by: server}
catches: [first-request-only]
