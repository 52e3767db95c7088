format: 1
title: A disconnected endpoint flushes a write with immediate data or an atomic, if it accepts one
about: The extension's header says nothing of states, so a refusal is only recorded.
needs: [dat]
vary:
  op: [write, fetch-add, compare-swap]
parties:
  owner: {regions: {local: {size: 8}}}
  other:
    regions:
      remote: {size: 8, access: [remote-write]}
      word: {size: 8, access: [remote-atomic], if: $op != write}
connect: [[owner, other]]
steps:
  - owner: {disconnect: ep}
  - owner: {control: event, is: ended, rule: DISC-01}
  - owner: {write: late, from: local, to: other.remote, data: 7,
            status: success, may-fail: yes, rule: DTO-02, stop: yes, if: $op = write}
  - owner: {fetch-add: late, at: other.word, add: 1, to: local,
            status: success, may-fail: yes, rule: DTO-02, stop: yes, if: $op = fetch-add}
  - owner: {compare-swap: late, at: other.word, compare: 0, swap: 1, to: local,
            status: success, may-fail: yes, rule: DTO-02, stop: yes, if: $op = compare-swap}
  - owner: {expect: completion, of: late, status: flushed, queue: tx, rule: DTO-02}
catches: [late-immediate-write-lost]
