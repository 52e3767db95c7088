format: 1
title: A disconnect flushes that endpoint's receives to its own queue, and leaves another's posted
about: libfabric may also drop them in silence, so there only the other endpoint is judged.
needs: [connected, not endpoint-keys]
parties:
  owner:
    endpoints: [kept, ended]
    regions: {box: {size: 16}}
  other:
    endpoints: [kept, ended]
    regions: {src: {size: 8, fill: pattern}}
connect: [[owner.kept, other.kept], [owner.ended, other.ended]]
steps:
  - owner: {receive: spared, endpoint: kept, to: box(..8)}
  - owner: {receive: doomed, endpoint: ended, to: box(8..), may-fail: yes}
  - owner: {disconnect: ended}
  - owner: {expect: completion, of: doomed, status: error, queue: ended-rx, rule: receives-flushed,
            if: not ofi}
  - owner: {expect: completion, of: doomed, status: error, endpoint: ended, rule: endpoint-named,
            if: not ofi}
  - other: {send: message, endpoint: kept, from: src, until: completed}
  - owner: {expect: completion, of: spared, queue: kept-rx, len: 8, rule: receive-queue}
  - owner: {expect: memory, at: box(..8), equals: other.src, rule: message-in-place}
catches: [error-to-transmit-queue, completion-names-no-endpoint, receive-spoils-segment-ends,
          receive-counts-header]
