format: 1
title: A post that is refused returns a positive errno, whatever the reason
about: Whether it is refused at all is for other cases.
needs: [owner.verbs, $capability]
vary:
  refused:
    long-receive:      {post: receive, subject: ep, capability: send}
    long-pool-receive: {post: pool-receive, subject: shared, capability: shared-receives}
    long-send:         {post: send, subject: ep, capability: send}
    full-receives:     {post: receives, subject: ep, capability: send}
    full-pool:         {post: receives, subject: shared, capability: shared-receives}
    full-sends:        {post: sends, subject: ep, capability: retries-sends}
parties:
  owner:
    pools: {shared: {depth: 4, if: $subject = shared}}
    endpoints: {ep: {depth: 4}}
    regions: {near: {size: 8}}
  peer: {}
connect: [[owner, peer]]
steps:
  - owner: {receive: bad, to: near, verbs.exceed: max_sge, if: $post = receive,
            status: &any [success, error], facts: &positive {result: {at-least: 1}},
            rule: VERBS-LIST-07}
  - owner: {receive: bad, to: near, pool: shared, verbs.exceed: max_sge, if: $post = pool-receive,
            status: *any, facts: *positive, rule: VERBS-LIST-07}
  - owner: {send: bad, from: near, verbs.exceed: max_sge, if: $post = send,
            status: *any, facts: *positive, rule: VERBS-LIST-07}
  - owner: {verbs.fill_queue: $subject, to: near, if: $post = receives,
            status: *any, facts: *positive, rule: VERBS-LIST-07}
  - owner: {verbs.fill_queue: $subject, from: near, if: $post = sends,
            status: *any, facts: *positive, rule: VERBS-LIST-07}
catches: [errno-negated]
