format: 1
title: Where sends arrive in order, each value comes with its own message
needs: [send-after-send]
parties:
  receiver: {regions: {dst: {size: 4*100KiB}}}
  sender:   {regions: {src: {size: 100KiB, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: first, to: dst(..100KiB)}
  - receiver: {receive: second, to: dst(100KiB..200KiB)}
  - receiver: {receive: third, to: dst(200KiB..300KiB)}
  - receiver: {receive: fourth, to: dst(300KiB..)}
  - sender:   {send: long, from: src, data: 0x01010101}
  - sender:   {send: short, from: src(..1), data: 0x02020202}
  - sender:   {send: plain, from: src(..2)}
  - sender:   {send: last, from: src(..page), data: 0x03030303}
  - receiver: {expect: completion, of: first, len: 100KiB, data: 0x01010101,
               rule: send-data-delivered}
  - receiver: {expect: completion, of: second, len: 1, data: 0x02020202, rule: send-data-delivered}
  - receiver: {expect: completion, of: third, len: 2, data: none, rule: data-only-when-sent}
  - receiver: {expect: completion, of: fourth, len: page, data: 0x03030303,
               rule: send-data-delivered}
catches: [data-sticks, later-receive-shows-stale-error, receive-counts-header]
