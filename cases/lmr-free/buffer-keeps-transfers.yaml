format: 1
title: What a peer wrote or sent into a region is still there after the free
needs: [not owner.endpoint-frees-first]
vary:
  len: [8, 2*page, 1MiB]
parties:
  owner:
    regions:
      written:  {size: $len, access: [remote-write]}
      received: {size: $len}
  sender: {regions: {src: {size: $len, fill: pattern}}}
connect: [[sender, owner]]
steps:
  - owner:  {receive: inbox, to: received}
  - sender: {write: put, from: src, to: owner.written, until: delivered}
  - sender: {send: message, from: src, until: completed}
  - owner:  {await: inbox}
  - owner:  {control: memory, at: written, equals: sender.src, rule: write-works}
  - owner:  {control: memory, at: received, equals: sender.src, rule: send-works}
  - owner:  {free: written}
  - owner:  {free: received}
  - owner:  {expect: memory, at: written, equals: sender.src, rule: freed-buffer-intact}
  - owner:  {expect: memory, at: received, equals: sender.src, rule: freed-buffer-intact}
catches: [free-discards-pages]
