format: 1
title: Each call that reads fetches the same bytes
needs: [ofi]
vary:
  call:
    fi_readv:   {form: vector, rule: OFI-RMA-09}
    fi_readmsg: {form: message, rule: OFI-RMA-10}
  len: [100, 100KiB]
parties:
  initiator: {regions: {dst: {size: $len}}}
  target:    {regions: {src: {size: $len+24, fill: pattern, access: [remote-read]}}}
connect: [[initiator, target]]
steps:
  - initiator: {read: get, from: target.src(16..16+$len), to: dst, form: $form}
  - initiator: {expect: completion, of: get, op: read, rule: $rule}
  - initiator: {expect: memory, at: dst, equals: target.src(16..16+$len), rule: $rule}
catches: [vector-form-one-short, message-form-one-short, read-shows-stale-error]
