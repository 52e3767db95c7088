format: 1
title: Where order is declared, the values of long and short writes arrive as they were posted
needs: [write-after-write, ordered-arrivals]
parties:
  target:    {regions: {dst: {size: 16*64KiB, access: [remote-write]}, box: {size: 16}}}
  initiator: {regions: {src: {size: 64KiB, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - target: {hold: rx}
  - repeat: 16
    steps:
      - target:    {receive: slot, to: box($i..$i+1), if: data-consumes-receive}
      - initiator: {write: put, from: src(..64KiB-$i%2*65535), data: ($i+1)*0x01010101,
                    to: target.dst($i*64KiB..($i+1)*64KiB-$i%2*65535)}
  - target: {release: rx}
  - repeat: 16
    steps:
      - target: {expect: completion, data: ($i+1)*0x01010101, rule: write-data-order}
catches: [arrivals-swapped]
