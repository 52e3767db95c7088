format: 1
title: A provider that gives the list of segments back at once does not read it later
needs: [owner.dat-consumer-iov]
parties:
  owner: {regions: {box: {size: 64}}}
  other: {regions: {src: {size: 64, fill: pattern}}}
connect: [[other, owner]]
steps:
  - owner: {receive: message, to: [box(..9), box(9..)], dat.reuse_iov: yes}
  - other: {send: put, from: src}
  - owner: {expect: completion, of: message, len: 64, rule: DTO-29}
  - owner: {expect: memory, at: box, equals: other.src, rule: DTO-29}
catches: [segment-list-read-late]
