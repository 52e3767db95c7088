format: 1
title: On an ordinary endpoint, a send completes once whatever its flags
needs: [ofi, inject]
vary:
  given:
    none:       {flags: 0, rule: OFI-MSG-18}
    completion: {flags: FI_COMPLETION, rule: OFI-MSG-18}
    inject:     {flags: FI_INJECT, rule: OFI-MSG-15}
parties:
  sender:   {regions: {src: {size: 8, fill: pattern}}}
  receiver: {regions: {dst: {size: 8}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: inbox, to: dst}
  - sender:   {send: message, from: src, form: message, ofi.flags: $flags}
  - sender:   {expect: completion, of: message, op: send, rule: $rule}
  - receiver: {expect: completion, of: inbox, rule: receive-works}
catches: [inject-flag-suppresses, receive-shows-stale-error]
