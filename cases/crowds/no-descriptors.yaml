format: 1
title: Where no descriptors are needed, each call that takes a list of them takes NULL
about: fi_mr(3) recommends NULL for `desc` where FI_MR_LOCAL is not set.
needs: [ofi, not local-keys, $asks]
vary:
  shape:
    plain:  {asks: send, kinds: [send, tagged, write, read, fetch-add]}
    copied: {asks: device-memory, kinds: [send, tagged, write, read]}
parties:
  left:  &side {endpoints: {ep: {ofi.no-descriptors: yes}}}
  right: *side
connect: [[left, right]]
steps:
  - left: {crowd: bare, count: 80, kinds: $kinds, sizes: [8, 3000, 40KiB, 140KiB], window: 40,
           forms: [vector, message]}
  - left: {expect: crowd, of: bare, is: complete, rule: PF-DECLARED}
  - left: {expect: crowd, of: bare, is: whole, rule: PF-DECLARED}
catches: [twentieth-send-lost, twentieth-message-spoilt]
