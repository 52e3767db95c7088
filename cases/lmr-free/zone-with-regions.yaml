format: 1
title: A zone cannot be freed until the last of its regions is
needs: [not unregistered]
parties:
  owner:
    zones: [spare]
    regions:
      shared:  {size: page, zone: spare, access: [remote-write]}
      private: {size: page, zone: spare}
steps:
  - owner: {free: spare, status: busy, rule: busy-zone-refused, survives: yes}
  - owner: {free: shared}
  - owner: {free: spare, status: busy, rule: busy-zone-refused, survives: yes}
  - owner: {free: private}
  - owner: {free: spare, status: success, rule: free-works}
catches: [zone-free-ignores-regions, zone-stays-busy, bad-state-to-free-misnamed]
