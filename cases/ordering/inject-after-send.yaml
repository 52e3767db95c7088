format: 1
title: An injected send does not overtake an ordinary one
needs: [send-after-send, reliable, call-forms, inject]
parties:
  sender:   {regions: {long: {size: 1MiB, fill: pattern}, short: {size: 8, fill: pattern}}}
  receiver: {regions: {first: {size: 1MiB}, second: {size: 1MiB}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: one, to: first}
  - receiver: {receive: two, to: second}
  - sender:   {send: earlier, from: long}
  - sender:   {send: later, from: short, form: inject}
  - receiver: {expect: completion, of: one, len: 1MiB, rule: sends-in-order, by: either}
  - receiver: {expect: completion, of: two, len: 8, rule: sends-in-order, by: either}
catches: [sends-swapped]
