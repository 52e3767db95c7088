format: 1
title: A bind fails if the window or the region is in another zone than the endpoint
vary:
  foreign:
    region: {region-zone: other, window-zone: zone}
    window: {region-zone: zone, window-zone: other}
    both:   {region-zone: other, window-zone: other}
parties:
  owner:
    zones: [other]
    regions: {buffer: {size: page, zone: $region-zone}}
    windows: {window: {zone: $window-zone}}
  peer: {}
connect: [[owner, peer]]
steps:
  - owner: {bind: window, to: buffer, access: [remote-write], as: binding}
  - owner: {expect: refusal, of: binding, rule: foreign-bind-refused}
catches: [foreign-bind-succeeds]
