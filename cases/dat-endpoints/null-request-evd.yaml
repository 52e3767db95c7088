format: 1
title: An endpoint without a request EVD does not report its sends on its recv EVD
about: A provider that makes no such endpoint, or takes no send on it, is only recorded here.
needs: [dat]
parties:
  owner:
    endpoints: {ep: {later: yes, dat.request_evd: none, dat.max_request_dtos: 8,
                     dat.max_request_iov: 1}}
    regions: {src: {size: 8, fill: pattern}, box: {size: 8}}
  other: {regions: {box: {size: 8}}}
steps:
  - owner: {create: ep, status: success, may-fail: yes, rule: EP-02, stop: yes}
  - owner: {receive: answer, to: box}
  - other: {receive: question, to: box}
  - owner: {connect: ep, to: other}
  - other: {accept: ep}
  - owner: {control: event, is: established, rule: CONN-09}
  - other: {control: event, is: established, rule: CONN-09}
  - owner: {send: ask, from: src, status: success, may-fail: yes, rule: EP-02, stop: yes}
  - other: {control: completion, of: question, rule: DTO-25}
  - other: {send: reply, from: box}
  - owner: {control: completion, of: answer, rule: DTO-25}
  - owner: {expect: nothing, of: ask, rule: ROUTE-02}
catches: [null-evd-falls-back]
