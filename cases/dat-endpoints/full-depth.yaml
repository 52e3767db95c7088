format: 1
title: An endpoint takes as many receives and requests, of as many segments, as were asked for
needs: [dat]
parties:
  owner:
    endpoints:
      ep: {depth: 5, dat.max_recv_iov: 2, dat.max_request_iov: 2}
    regions: {box: {size: 80}, src: {size: 80, fill: pattern}}
  other: {regions: {dst: {size: 16, access: [remote-write]}}}
connect: [[owner, other]]
steps:
  - owner: {dat.query: ep, rule: EP-11,
            facts: {max_recv_dtos: {at-least: 5}, max_request_dtos: {at-least: 5}}}
  - owner: {hold: ep-tx}
  - repeat: 5
    steps:
      - owner: {receive: in$i, to: [box($i*16..$i*16+8), box($i*16+8..$i*16+16)], rule: EP-11}
      - owner: {write: out$i, from: [src(..8), src(72..)], to: other.dst, rule: EP-11}
  - owner: {release: ep-tx}
catches: [receive-queue-one-short, write-refused-yet-posted]
