format: 1
title: Memory that is registered again for reading does not keep its old right to be written
about: A registration cache that looks only at the address gets this wrong.
needs: [not target.endpoint-frees-first]
vary:
  key: [old, new]
parties:
  target:
    regions:
      old: {size: page, access: [remote-read, remote-write]}
      new: {over: old, access: [remote-read], later: yes}
  initiator: {regions: {src: {size: page, fill: pattern}, copy: {size: page}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: first, from: src, to: target.old, until: delivered}
  - target:    {free: old}
  - target:    {register: new}
  - initiator: {read: get, from: target.new, to: copy, until: completed}
  - initiator: {control: memory, at: copy, equals: src, rule: read-works}
  - target:    {fill: old, with: 0xEE}
  - initiator: {write: second, from: src, to: target.$key, until: delivered}
  - initiator: {expect: refusal, of: second, rule: no-right-refused}
  - target:    {expect: memory, at: old, equals: unchanged, rule: no-right-harmless}
catches: [reregistration-keeps-rights]
