format: 1
title: Freeing a region leaves the rest of its first and last pages alone
needs: [not endpoint-frees-first, not unregistered]
vary:
  part:
    inside-one-page: {from: page+100, to: page+200}
    across-pages:    {from: page-100, to: 3*page+100}
parties:
  owner:
    regions:
      memory: {size: 4*page, fill: pattern, later: yes}
      middle: {over: memory($from..$to), access: [remote-read, remote-write]}
steps:
  - owner: {control: memory, at: memory, equals: unchanged, rule: register-works}
  - owner: {free: middle}
  - owner: {expect: memory, at: memory, equals: unchanged, rule: freed-buffer-intact}
  - owner: {fill: memory, with: 0x5A}
  - owner: {expect: memory, at: memory, equals: 0x5A, rule: freed-buffer-intact}
catches: [free-discards-pages]
