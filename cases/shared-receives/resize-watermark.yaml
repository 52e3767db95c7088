format: 1
title: An SRQ does not shrink below its low watermark
needs: [owner.dat-low-watermark]
parties:
  owner:
    pools: {shared: {depth: 8}}
steps:
  - owner: {dat.srq_set_lw: shared, count: 6}
  - owner: {dat.srq_resize: shared, count: 4, status: [success, DAT_INVALID_STATE], rule: SRQ-12}
  - owner: {dat.query: shared, facts: {max_recv_dtos: {at-least: 6}, low_watermark: 6},
            rule: SRQ-12}
catches: [pool-shrinks-below-outstanding, bad-state-to-resize-misnamed]
