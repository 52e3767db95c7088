format: 1
title: Of two regions over the same memory, one can be freed and the other goes on working
needs: [not target.endpoint-frees-first]
vary:
  overlap:
    same:    {first: memory(..2*page), second: memory(..2*page)}
    nested:  {first: memory, second: memory(page..3*page)}
    partial: {first: memory(..2*page), second: memory(page+1..)}
  freed:
    older: {gone: older, kept: newer}
    newer: {gone: newer, kept: older}
parties:
  target:
    regions:
      memory: {size: 4*page, later: yes}
      older:  {over: $first, access: [remote-write]}
      newer:  {over: $second, access: [remote-write]}
  initiator: {regions: {src: {size: 2*page, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: before, from: src, to: target.$kept(..2*page), until: delivered}
  - target:    {control: memory, at: $kept(..2*page), equals: initiator.src, rule: write-works}
  - target:    {free: $gone}
  - initiator: {fill: src, with: pattern}
  - initiator: {write: after, from: src, to: target.$kept(..2*page), until: delivered}
  - initiator: {expect: outcome, of: after, status: success, rule: overlap-independent, by: target}
  - target: {expect: memory, at: $kept(..2*page), equals: initiator.src, rule: overlap-independent}
catches: [free-kills-same-page]
