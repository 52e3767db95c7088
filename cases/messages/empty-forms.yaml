format: 1
title: Whichever calls post them, a message of no bytes goes to a receive of no bytes
needs: [ofi]
vary:
  calls:
    vector: {form: vector, from: [], to: []}
    inject: {form: inject, from: src(0..0), to: dst(0..0)}
parties:
  sender:   {regions: {src: {size: 8}}}
  receiver: {regions: {dst: {size: 8}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: inbox, to: $to, status: success, stop: yes, rule: empty-message}
  - sender:   {send: nothing, from: $from, form: $form, status: success, stop: yes,
               rule: empty-message}
  - receiver: {expect: completion, of: inbox, len: 0, rule: empty-message, by: either}
catches: [empty-inject-refused, receive-counts-header, receive-refused-yet-posted]
