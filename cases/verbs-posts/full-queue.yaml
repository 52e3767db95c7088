format: 1
title: A queue takes as many requests as it has reported, and then refuses
about: The sends find no receive, so none of them leaves the queue.
needs: [owner.verbs, $capability]
vary:
  queue:
    receive: {subject: ep, side: to, extended: no, capability: send}
    pool:    {subject: shared, side: to, extended: no, capability: shared-receives}
    send:    {subject: ep, side: from, extended: no, capability: retries-sends}
    built:   {subject: ep, side: from, extended: yes, capability: owner.verbs-builders}
  depth: [1, 20]
parties:
  owner:
    pools: {shared: {depth: $depth, if: $subject = shared}}
    endpoints: {ep: {depth: $depth, verbs.extended: $extended}}
    regions: {near: {size: 8}}
  peer: {}
connect: [[owner, peer]]
steps:
  - owner: {verbs.fill_queue: $subject, to: near, status: error, facts: {spare: {at-least: 0}},
            rule: VERBS-LIST-05, if: $side = to}
  - owner: {verbs.fill_queue: $subject, from: near, status: error, facts: {spare: {at-least: 0}},
            rule: VERBS-LIST-05, if: [$side = from, retries-sends]}
catches: [post-hides-refusal]
