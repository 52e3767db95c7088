format: 1
title: The handle of an object of another type is refused
vary:
  type: [lmr, evd, ep, psp, cno]
parties:
  owner: {zones: [spare]}
steps:
  - owner: {dat.free: spare, type: $type, status: DAT_INVALID_HANDLE, rule: GEN-12, undefined: yes}
  - owner: {dat.query: spare, facts: {ia_handle: ia}, rule: PZ-01}
catches: [zone-names-no-ia, bad-handle-misnamed]
