format: 1
title: A second open has its own handle, async EVD and objects, and its close spares the first
parties:
  owner: {regions: {src: {size: 64, fill: pattern}}}
  other: {regions: {dst: {size: 64, access: [remote-write]}}}
connect: [[owner, other]]
steps:
  - owner: {dat.ia_open: second, length: 20, facts: {same_as: unknown}, rule: IA-02}
  - owner: {dat.query: second, facts: {async_evd: second-async}, rule: IA-01}
  - owner: {dat.query: second-async, facts: {evd_qlen: {at-least: 20}, cno_handle: none},
            rule: IA-01}
  - owner: {dat.pz_create: pz, ia: second}
  - owner: {dat.query: pz, facts: {ia_handle: second}, rule: PZ-01}
  - owner: {dat.query: zone, facts: {ia_handle: ia}, rule: PZ-01}
  - owner: {dat.ia_close: second, status: success, rule: IA-08}
  - owner: {write: put, from: src, to: other.dst, until: delivered}
  - other: {expect: memory, at: dst, equals: owner.src, by: owner, rule: IA-02}
catches: [zone-names-no-ia, evd-query-forgets, adapter-query-forgets, close-reports-failure,
          write-skips-last-byte]
