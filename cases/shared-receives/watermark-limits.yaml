format: 1
title: A low watermark above an SRQ's depth is refused, and so is any where there are none
parties:
  owner: {pools: {shared: {depth: 8}}}
steps:
  - owner: {dat.srq_set_lw: shared, count: 0x7FFFFFFF, rule: SRQ-14,
            status: [DAT_INVALID_PARAMETER, DAT_MODEL_NOT_SUPPORTED]}
catches: [watermark-clipped]
