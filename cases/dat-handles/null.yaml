format: 1
title: A null handle is refused wherever it has no meaning
parties:
  owner: {regions: {buffer: {size: 8}}}
steps:
  - owner: {dat.lmr_create: lmr, pz: none, memory: buffer, status: DAT_INVALID_HANDLE, rule: LMR-10}
  - owner: {dat.lmr_create: lmr, ia: none, pz: zone, memory: buffer, status: DAT_INVALID_HANDLE,
            rule: LMR-10}
  - owner: {dat.pz_create: pz, ia: none, status: DAT_INVALID_HANDLE, rule: GEN-04}
  - owner: {dat.psp_create: psp, evd: none, status: DAT_INVALID_HANDLE, rule: GEN-04}
  - owner: {dat.rsp_create: rsp, ep: ep, evd: none, status: DAT_INVALID_HANDLE, rule: GEN-04}
  - owner: {dat.rmr_create: rmr, pz: none, status: DAT_INVALID_HANDLE, rule: GEN-04}
  - owner: {dat.srq_create: srq, pz: none, status: DAT_INVALID_HANDLE, rule: GEN-04,
            if: shared-receives}
  - owner: {dat.free: none, type: lmr, status: DAT_INVALID_HANDLE, rule: GEN-04}
  - owner: {dat.query: none, type: ep, status: DAT_INVALID_HANDLE, rule: GEN-04}
  - owner: {dat.evd_dequeue: none, status: DAT_INVALID_HANDLE, rule: GEN-04}
  - owner: {dat.ep_disconnect: none, status: DAT_INVALID_HANDLE, rule: GEN-04}
  - owner: {dat.ia_close: none, status: DAT_INVALID_HANDLE, rule: GEN-04}
catches: [registration-arguments-unchecked, bad-handle-misnamed]
