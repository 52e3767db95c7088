format: 1
title: A send and a receive use the pages mapped now, not those of the last transfer
about: >-
  The buffers are large enough that a provider which needs no local registration may make and cache
  one by itself.
needs: [reliable, not endpoint-frees-first, not unregistered]
vary:
  how: [replace, unmap]
parties:
  sender:   {regions: {src: {size: 512KiB, fill: 0x11}}}
  receiver: {regions: {dst: {size: 512KiB}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: first, to: dst}
  - sender:   {send: first, from: src, until: completed}
  - receiver: {control: completion, of: first, rule: receive-works}
  - sender:   {free: src}
  - sender:   {remap: src, how: $how}
  - sender:   {register: src}
  - sender:   {fill: src, with: 0x22}
  - receiver: {free: dst}
  - receiver: {remap: dst, how: $how}
  - receiver: {register: dst}
  - receiver: {receive: second, to: dst}
  - sender:   {send: second, from: src}
  - receiver: {control: completion, of: second, rule: receive-works}
  - receiver: {expect: memory, at: dst, equals: 0x22, rule: new-pages-registered, by: either}
catches: [send-source-cached]
