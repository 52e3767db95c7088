format: 1
title: A message of no bytes takes a receive of its own
vary:
  source: {no-segment: {from: []}, empty-segment: {from: src(0..0)}}
  form: [default, message]
parties:
  receiver: {regions: {first: {size: 16}, second: {size: 16}}}
  sender:   {regions: {src: {size: 8, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: one, to: first}
  - receiver: {receive: two, to: second}
  - sender:   {send: nothing, from: $from, form: $form}
  - sender:   {expect: completion, of: nothing, rule: empty-message}
  - receiver: {expect: completion, of: one, len: 0, rule: empty-message, by: either}
  - sender:   {send: something, from: src}
  - receiver: {expect: completion, of: two, len: 8, rule: empty-message, by: either}
  - receiver: {expect: memory, at: first, equals: unchanged, rule: receive-tail-untouched}
catches: [empty-receive-reports-capacity, send-shows-stale-error, later-receive-shows-stale-error]
