format: 1
title: Each call that writes places the same bytes
needs: [ofi]
vary:
  call:
    fi_writev:   {form: vector, rule: OFI-RMA-07}
    fi_writemsg: {form: message, rule: OFI-RMA-08}
  len: [100, 100KiB]
parties:
  initiator: {regions: {src: {size: $len, fill: pattern}}}
  target:    {regions: {dst: {size: $len+24, access: [remote-read, remote-write]}, box: {size: 1}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: put, from: src, to: target.dst(16..16+$len), form: $form}
  - initiator: {expect: completion, of: put, op: write, rule: $rule}
  - target:    {ofi.await_memory: dst(16..16+$len)}
  - target:    {expect: memory, at: dst(16..16+$len), equals: initiator.src, rule: $rule,
                by: either}
  - target:    {expect: memory, at: dst(..16), equals: unchanged, rule: $rule, by: either}
catches: [vector-form-one-short, message-form-one-short, registration-clears-ends,
          write-shows-stale-error]
