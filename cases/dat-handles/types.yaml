format: 1
title: Every handle knows the type of its object
parties:
  owner:
    regions: {buffer: {size: 8}}
    windows: {window: {if: windows}}
    pools: {shared: {if: shared-receives}}
steps:
  - owner: {dat.cno_create: cno}
  - owner: {dat.psp_create: public}
  - owner: {dat.rsp_create: reserved, ep: ep}
  - owner: {dat.get_handle_type: ia, facts: {type: ia}, rule: GEN-09}
  - owner: {dat.get_handle_type: zone, facts: {type: pz}, rule: GEN-09}
  - owner: {dat.get_handle_type: buffer, facts: {type: lmr}, rule: GEN-09}
  - owner: {dat.get_handle_type: tx, facts: {type: evd}, rule: GEN-09}
  - owner: {dat.get_handle_type: async-evd, facts: {type: evd}, rule: GEN-09}
  - owner: {dat.get_handle_type: ep, facts: {type: ep}, rule: GEN-09}
  - owner: {dat.get_handle_type: cno, facts: {type: cno}, rule: GEN-80}
  - owner: {dat.get_handle_type: public, facts: {type: psp}, rule: GEN-09}
  - owner: {dat.get_handle_type: reserved, facts: {type: rsp}, rule: GEN-09}
  - owner: {dat.get_handle_type: window, facts: {type: rmr}, rule: GEN-09, if: windows}
  - owner: {dat.get_handle_type: shared, facts: {type: srq}, rule: GEN-80, if: shared-receives}
  - owner: {dat.free: reserved}
catches: [rsp-typed-as-psp, handle-types-off-by-one]
