format: 1
title: Sends without completions give back their places, so 100 pass through a queue of 32
needs: [ofi, reliable]
vary:
  silence:
    inject:    {form: inject, selective: no}
    selective: {form: default, selective: yes}
parties:
  sender:
    endpoints: {ep: {selective: $selective, ofi.size: 32}}
    regions: {src: {size: 8}}
  receiver:
    endpoints: {ep: {ofi.size: 32}}
    regions: {dst: {size: 8}}
connect: [[sender, receiver]]
steps:
  - repeat: 100
    steps:
      - receiver: {receive: inbox, to: dst}
      - sender:   {send: quiet, from: src, form: $form, signal: no, status: success, stop: yes,
                   rule: send-works}
      - receiver: {expect: completion, of: inbox, stop: yes, rule: context-returned, by: either}
catches: [silent-sends-keep-their-places, later-receive-shows-stale-error]
