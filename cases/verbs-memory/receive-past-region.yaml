format: 1
title: A receive that reaches past its region takes a message that fits inside, or fails
about: Cards differ on which.
needs: [receiver.verbs]
parties:
  receiver: {regions: {box: {size: 64}}}
  sender:   {regions: {src: {size: 64, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: inbox, to: box(0..96), may-fail: yes, stop: yes}
  - sender:   {send: message, from: src, may-fail: yes}
  - receiver: {expect: outcome, of: inbox, status: [success, error], rule: VERBS-WC-01}
  - receiver: {assume: outcome, of: inbox, status: success}
  - receiver: {expect: memory, at: box, equals: sender.src, rule: VERBS-WR-01}
catches: [receive-spoils-first-byte]
