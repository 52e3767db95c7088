format: 1
title: An inject call carries its immediate data and inject_size bytes, and has no completion
needs: [ofi, inject]
vary:
  op: [send, write]
parties:
  sender:   {regions: {src: {size: min(max_inject 64KiB), fill: pattern}}}
  receiver: {regions: {dst: {size: min(max_inject 64KiB), access: [remote-write]}, box: {size: 8}}}
connect: [[sender, receiver]]
steps:
  - if: $op = send
    steps:
      - receiver: {receive: inbox, to: dst}
      - sender:   {send: quiet, from: src, data: 0x5A5A5A5A, form: inject}
      - receiver: {expect: completion, data: 0x5A5A5A5A, rule: send-data-delivered, by: either}
  - if: $op = write
    steps:
      - receiver: {receive: slot, to: box, if: data-consumes-receive}
      - sender:   {write: quiet, from: src, to: receiver.dst, data: 0x5A5A5A5A, form: inject}
      - receiver: {expect: completion, data: 0x5A5A5A5A, rule: write-data-delivered, by: either}
  - receiver: {expect: memory, at: dst, equals: sender.src, rule: inject-copies, by: sender}
  - sender:   {expect: nothing, rule: inject-silent}
catches: [data-takes-inject-room, write-data-shows-stale-error, receive-data-off-by-one,
          silent-operation-completes]
