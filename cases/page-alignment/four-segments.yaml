format: 1
title: A write and a read use all of four segments, each of which crosses a page boundary
about: Four is the limit of many implementations, and the last place in a list is often mishandled.
needs: [max_segments >= 4]
vary:
  len: [2, page-2]
parties:
  initiator:
    regions:
      src: {size: 4*page, offset: page-1, fill: pattern}
      dst: {size: 4*page, offset: page-1}
  target: {regions: {far: {size: 4*$len, access: [remote-read, remote-write]}}}
connect: [[initiator, target]]
steps:
  - initiator:
      write: put
      from: [src(..$len), src(page..page+$len), src(2*page..2*page+$len), src(3*page..3*page+$len)]
      to: target.far
      until: delivered
  - target:    {expect: memory, at: far(3*$len..), equals: initiator.src(3*page..3*page+$len),
                rule: gather-in-order, by: initiator}
  - target:    {fill: far, with: pattern}
  - initiator:
      read: get
      from: target.far
      to: [dst(..$len), dst(page..page+$len), dst(2*page..2*page+$len), dst(3*page..3*page+$len)]
      until: completed
  - initiator: {expect: memory, at: dst(3*page..3*page+$len), equals: target.far(3*$len..),
                rule: scatter-in-order}
catches: [fourth-segment-dropped]
