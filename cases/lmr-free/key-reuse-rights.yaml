format: 1
title: A region that gets a freed one's key does not get its rights
needs: [not target.endpoint-frees-first]
addressing: offset
parties:
  target:
    regions:
      old: {size: page, key: 77, access: [remote-read, remote-write]}
      new: {size: page, key: 77, fill: pattern, access: [remote-read], later: yes}
  initiator: {regions: {src: {size: page, fill: pattern}, copy: {size: page}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: first, from: src, to: target.old, until: delivered}
  - target:    {free: old}
  - target:    {register: new}
  - initiator: {read: get, from: target.new, to: copy, until: completed}
  - initiator: {control: memory, at: copy, equals: target.new, rule: freed-key-reusable}
  - initiator: {write: second, from: src, to: target.new, may-fail: yes}
  - initiator: {settle: ep}
  - target:    {expect: memory, at: new, equals: unchanged, rule: no-right-harmless}
catches: [read-right-grants-write]
