format: 1
title: A message of no bytes needs no segments, on either side
needs: [dat]
parties:
  sender: {}
  receiver: {}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: message, to: []}
  - sender:   {send: put, from: []}
  - sender:   {expect: completion, of: put, rule: DTO-06}
  - receiver: {expect: completion, of: message, len: 0, rule: DTO-06}
catches: [null-list-refused]
