format: 1
title: Events that pile up unread do not stop a queue, which raises the next one when asked
about: A card may give one event for several.
needs: [owner.verbs]
parties:
  owner: {regions: {near: {size: 8}}}
  peer:  {regions: {far: {size: 8, access: [remote-write]}}}
connect: [[owner, peer]]
steps:
  - owner: {hold: events}
  - repeat: 20
    steps:
      - owner: {verbs.req_notify_cq: tx}
      - owner: {write: put$i, from: near, to: peer.far, until: completed}
  - owner: {release: events}
  - owner: {expect: event, is: async, status: CQ_EVENT, rule: VERBS-CQ-05, stop: yes}
  - owner: {verbs.req_notify_cq: rx}
  - owner: {drain: 2}
  - owner: {verbs.count_cq_events: tx, facts: {count: {at-most: 20}}, rule: VERBS-CQ-05}
  - owner: {verbs.count_cq_events: rx, facts: {count: 0}, rule: VERBS-CQ-05}
catches: [arming-ignored]
