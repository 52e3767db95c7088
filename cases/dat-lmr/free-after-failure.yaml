format: 1
title: An LMR can be freed once the DTO that used it has failed
needs: [dat]
vary:
  failure: [flushed-receive, refused-read]
parties:
  owner: {regions: {local: {size: page}}}
  other: {regions: {gone: {size: page, access: [remote-read]}}}
connect: [[owner, other]]
steps:
  - if: $failure = flushed-receive
    steps:
      - owner: {receive: inbox, to: local}
      - owner: {disconnect: ep}
      - owner: {control: completion, of: inbox, status: error, rule: DISC-02}
  - if: $failure = refused-read
    steps:
      - other: {free: gone}
      - owner: {read: get, from: other.gone, to: local, status: success, may-fail: yes,
                rule: FREE-07, stop: yes}
      - owner: {control: completion, of: get, status: error, rule: FREE-07}
  - owner: {free: local, status: success, rule: FREE-01}
catches: [failed-dto-holds-region]
