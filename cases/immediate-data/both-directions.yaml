format: 1
title: Two writes that cross each deliver their own value to the other side
parties:
  acceptor:
    regions: {src: {size: page, fill: pattern}, dst: {size: page, access: [remote-write]},
              box: {size: 8}}
  connector:
    regions: {src: {size: page, fill: pattern}, dst: {size: page, access: [remote-write]},
              box: {size: 8}}
connect: [[connector, acceptor]]
steps:
  - acceptor:  {receive: near-slot, to: box, if: data-consumes-receive}
  - connector: {receive: far-slot, to: box, if: data-consumes-receive}
  - acceptor:  {write: outward, from: src, to: connector.dst, data: 0x11223344}
  - connector: {write: inward, from: src, to: acceptor.dst, data: 0x55667788}
  - connector: {expect: completion, data: 0x11223344, rule: write-data-delivered, by: either,
                convention: data-byte-order}
  - acceptor:  {expect: completion, data: 0x55667788, rule: write-data-delivered, by: either,
                convention: data-byte-order}
  - connector: {expect: memory, at: dst, equals: acceptor.src, rule: write-data-in-place}
  - acceptor:  {expect: memory, at: dst, equals: connector.src, rule: write-data-in-place}
catches: [data-byte-swapped, write-skips-last-byte]
