format: 1
title: Through an endpoint that was given another zone, a peer reaches that zone and not the old one
needs: [dat]
vary:
  region: [new, old]
parties:
  target:
    zones: [other]
    regions:
      old: {size: 64, fill: pattern, access: [remote-read]}
      new: {size: 64, fill: pattern, access: [remote-read], zone: other}
  initiator: {regions: {dst: {size: 64}}}
steps:
  - target:    {dat.ep_modify: ep, pz: other, status: success, rule: EP-05, stop: yes}
  - initiator: {connect: ep, to: target}
  - target:    {accept: ep}
  - initiator: {control: event, is: established, rule: CONN-09}
  - initiator: {read: get, from: target.$region, to: dst, until: completed}
  - if: $region = new
    steps:
      - initiator: {expect: outcome, of: get, status: success, by: target, rule: EP-05}
      - initiator: {expect: memory, at: dst, equals: target.new, by: target, rule: EP-05}
  - if: $region = old
    steps:
      - initiator: {expect: refusal, of: get, rule: PZ-05}
      - initiator: {expect: memory, at: dst, equals: unchanged, by: target, rule: PZ-05}
catches: [modify-keeps-zone, modify-reports-failure]
