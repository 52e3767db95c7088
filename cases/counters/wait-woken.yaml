format: 1
title: A blocked wait returns when another thread changes the value or the error value
about: >-
  The wait would last 1.5 s. Under load it may be slow to return, so it is only its result that is
  judged.
needs: [ofi, counter-waits, threads]
parties:
  owner: {endpoints: {ep: {ofi.counters: send, ofi.wait: unspec}}}
  peer: {}
connect: [[owner, peer]]
steps:
  - owner: {ofi.cntr_wait: ep, of: send, threshold: 2, timeout: 1500, meanwhile: add,
            status: success, facts: {value: {at-least: 2}}, rule: OFI-CNTR-10, blocks: yes}
  - owner: {ofi.cntr_wait: ep, of: send, threshold: 100000, timeout: 1500, meanwhile: adderr,
            status: [success, error], facts: {timed_out: 0}, rule: OFI-CNTR-12, blocks: yes}
catches: [counter-wait-ignores-errors, counter-wait-reports-timeout]
