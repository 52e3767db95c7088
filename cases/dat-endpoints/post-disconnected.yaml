format: 1
title: A disconnected endpoint accepts every kind of DTO, and flushes it at once to its own EVD
needs: [dat]
vary:
  caller: [owner, other]
parties:
  owner: {regions: {local: {size: 8, fill: pattern}}}
  other: {regions: {remote: {size: 8, access: [remote-read, remote-write]}}}
connect: [[owner, other]]
steps:
  - $caller: {disconnect: ep}
  - owner:   {control: event, is: ended, rule: DISC-01}
  - owner:   {send: a, from: local}
  - owner:   {expect: completion, of: a, status: flushed, queue: tx, rule: DTO-02}
  - owner:   {write: b, from: local, to: other.remote}
  - owner:   {expect: completion, of: b, status: flushed, queue: tx, rule: DTO-02}
  - owner:   {read: c, from: other.remote, to: local}
  - owner:   {expect: completion, of: c, status: flushed, queue: tx, rule: DTO-02}
  - owner:   {receive: d, to: local}
  - owner:   {expect: completion, of: d, status: flushed, queue: rx, rule: DTO-02}
  - other:   {expect: memory, at: remote, equals: unchanged, by: owner, rule: DTO-02}
catches: [late-post-refused, registration-clears-ends, failures-reported-as-success]
