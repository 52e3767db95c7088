format: 1
title: Messages of one connection complete in the order of their sends, also through a pool
needs: [send-after-send, ordered-arrivals, not endpoint-keys]
parties:
  receiver:
    pools: [shared]
    endpoints: {ep: {pool: shared}}
    regions: {box: {size: 192k}}
  sender: {regions: {src: {size: 64k, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - repeat: 3
    steps:
      - receiver: {receive: buffer$i, pool: shared, to: box($i*64k..$i*64k+64k)}
  - sender:   {send: long, from: src}
  - sender:   {send: short, from: src(..2)}
  - sender:   {send: middling, from: src(..300)}
  - receiver: {expect: completion, queue: ep-rx, len: 64k, rule: arrival-order}
  - receiver: {expect: completion, queue: ep-rx, len: 2, rule: arrival-order}
  - receiver: {expect: completion, queue: ep-rx, len: 300, rule: arrival-order}
catches: [arrivals-swapped, later-receive-shows-stale-error]
