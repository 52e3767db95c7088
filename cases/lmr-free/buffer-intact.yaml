format: 1
title: A freed region's buffer stays mapped, keeps its bytes and can be written
needs: [not endpoint-frees-first, not unregistered]
vary:
  shape:
    byte:      {offset: 1, size: 1}
    page:      {offset: 0, size: page}
    unaligned: {offset: 100, size: 3*page}
    large:     {offset: 0, size: 2MiB}
  rights:
    local:  {access: []}
    remote: {access: [remote-read, remote-write]}
parties:
  owner: {regions: {buffer: {size: $size, offset: $offset, fill: pattern, access: $access}}}
steps:
  - owner: {control: memory, at: buffer, equals: unchanged, rule: register-works}
  - owner: {free: buffer}
  - owner: {expect: memory, at: buffer, equals: unchanged, rule: freed-buffer-intact}
  - owner: {fill: buffer, with: 0x5A}
  - owner: {expect: memory, at: buffer, equals: 0x5A, rule: freed-buffer-intact}
catches: [free-discards-pages]
