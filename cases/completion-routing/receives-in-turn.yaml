format: 1
title: Where sends arrive in order, long and short messages take the receives in turn
needs: [send-after-send]
parties:
  receiver: {regions: {dst: {size: 3*256KiB}}}
  sender:   {regions: {src: {size: 256KiB, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: first, to: dst(..256KiB)}
  - receiver: {receive: second, to: dst(256KiB..512KiB)}
  - receiver: {receive: third, to: dst(512KiB..)}
  - receiver: {hold: rx}
  - sender:   {send: long, from: src}
  - sender:   {send: short, from: src(..1)}
  - sender:   {send: medium, from: src(..page)}
  - receiver: {release: rx}
  - receiver: {expect: completion, of: first, len: 256KiB, rule: receives-match-in-order}
  - receiver: {expect: completion, of: second, len: 1, rule: receives-match-in-order}
  - receiver: {expect: completion, of: third, len: page, rule: receives-match-in-order}
  - receiver: {expect: order, of: [first, second, third], rule: arrival-order, if: ordered-arrivals}
catches: [arrivals-swapped, later-receive-shows-stale-error, receive-counts-header]
