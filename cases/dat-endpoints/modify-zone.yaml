format: 1
title: Through an endpoint that was given another zone, a peer reaches that zone and not the old one
needs: [dat]
parties:
  target:
    zones: [other]
    regions:
      old: {size: 64, fill: pattern, access: [remote-read]}
      new: {size: 64, fill: pattern, access: [remote-read], zone: other}
  initiator: {regions: {first: {size: 64}, second: {size: 64}}}
steps:
  - target:    {dat.ep_modify: ep, pz: other, status: success, rule: EP-05, stop: yes}
  - initiator: {connect: ep, to: target}
  - target:    {accept: ep}
  - initiator: {control: event, is: established, rule: CONN-09}
  - initiator: {read: inside, from: target.new, to: first, until: completed}
  - initiator: {expect: outcome, of: inside, status: success, by: target, rule: EP-05, stop: yes}
  - initiator: {expect: memory, at: first, equals: target.new, by: target, rule: EP-05}
  - initiator: {read: outside, from: target.old, to: second, until: completed}
  - initiator: {expect: refusal, of: outside, rule: PZ-05}
  - initiator: {expect: memory, at: second, equals: unchanged, by: target, rule: PZ-05}
catches: [modify-keeps-zone]
