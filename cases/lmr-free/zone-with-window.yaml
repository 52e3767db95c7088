format: 1
title: A zone cannot be freed while a window is in it, even an unbound one
parties:
  owner:
    zones: [spare]
    windows: {window: {zone: spare}}
steps:
  - owner: {free: spare, status: busy, rule: busy-zone-refused}
  - owner: {free: window}
  - owner: {free: spare, status: success, rule: free-works}
catches: [zone-stays-busy, bad-state-to-free-misnamed]
