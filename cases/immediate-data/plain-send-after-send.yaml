format: 1
title: A plain message shows no immediate data, even straight after one that had some
vary:
  form: [default, vector, message, inject]
parties:
  receiver: {regions: {dst: {size: 8}}}
  sender:   {regions: {src: {size: 8, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - repeat: 3
    steps:
      - receiver: {receive: first, to: dst}
      - sender:   {send: marked, from: src, data: 0x01010101, until: completed}
      - receiver: {control: completion, of: first, data: 0x01010101, rule: send-data-delivered}
      - receiver: {receive: second, to: dst}
      - sender:   {send: plain, from: src, form: $form}
      - receiver: {expect: completion, of: second, data: none, rule: data-only-when-sent}
catches: [data-sticks]
