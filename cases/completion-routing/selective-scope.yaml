format: 1
title: Selective completion hides nothing of another endpoint, nor what its own receives
needs: [not endpoint-keys]
parties:
  owner:
    endpoints: {quiet: {selective: yes}, plain: {}}
    regions: {src: {size: 8, fill: pattern}, dst: {size: 8}}
  other:
    endpoints: [one, two]
    regions: {src: {size: 8, fill: pattern}, dst: {size: 16}}
connect: [[owner.quiet, other.one], [owner.plain, other.two]]
steps:
  - other: {receive: at-one, endpoint: one, to: dst(..8)}
  - other: {receive: at-two, endpoint: two, to: dst(8..)}
  - owner: {send: hidden, endpoint: quiet, from: src, signal: no}
  - other: {control: completion, of: at-one, rule: send-works}
  - owner: {send: shown, endpoint: plain, from: src}
  - owner: {expect: completion, of: shown, queue: plain-tx, rule: signalled-completes}
  - owner: {receive: inbox, endpoint: quiet, to: dst}
  - other: {send: reply, endpoint: one, from: src, until: completed}
  - owner: {expect: completion, of: inbox, queue: quiet-rx, rule: receive-queue}
  - owner: {settle: quiet}
  - owner: {expect: nothing, rule: suppressed-silent}
catches: [suppression-ignored, send-shows-stale-error, receive-to-transmit-queue]
