format: 1
title: The source of an injected send may change as soon as the call returns
about: >-
  The receiver posts late, and other sends go first, so that the provider is likely to have to keep
  the message for a while.
needs: [inject, retries-sends, send-after-send]
vary:
  call:
    inject: {form: inject, inject: no, len: min(max_inject 64KiB)}
    flag:   {form: default, inject: yes, len: min(max_inject-1 64KiB)}
    short:  {form: default, inject: yes, len: 1}
parties:
  sender:   {regions: {src: {size: $len, fill: 0x11}, bulk: {size: 1MiB, fill: pattern}}}
  receiver: {regions: {dst: {size: $len}, bulk: {size: 1MiB}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: ahead, to: bulk}
  - sender:   {send: ahead, from: bulk}
  - sender:   {send: message, from: src, form: $form, inject: $inject}
  - sender:   {fill: src, with: 0x22}
  - receiver: {receive: inbox, to: dst}
  - receiver: {control: completion, of: ahead, rule: receive-works}
  - receiver: {expect: completion, of: inbox, len: $len, rule: inject-copies, by: sender}
  - receiver: {expect: memory, at: dst, equals: 0x11, rule: inject-copies, by: sender}
catches: [inject-reads-late, later-receive-shows-stale-error]
