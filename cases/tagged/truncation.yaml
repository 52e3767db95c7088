format: 1
title: A truncated tagged receive says how much was placed and lost, and stays in its buffer
needs: [ofi, tagged, reliable]
parties:
  receiver: {regions: {dst: {size: 100}}}
  sender:   {regions: {src: {size: 100, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: inbox, to: dst(..40), ofi.tag: 7}
  - sender:   {send: message, from: src, ofi.tag: 7, may-fail: yes}
  - receiver: {await: inbox}
  - receiver: {expect: memory, at: dst(40..), equals: unchanged, rule: OFI-DOMAIN-04}
  - receiver: {assume: completion, of: inbox, status: FI_ETRUNC}
  - receiver: {expect: completion, of: inbox, status: FI_ETRUNC, rule: OFI-CQ-25,
               facts: {len_is: [exact, unset]}}
  - receiver: {expect: completion, of: inbox, status: FI_ETRUNC, rule: OFI-CQ-80,
               facts: {len_is: {not: unset}, olen: {not: 0}}}
  - receiver: {assume: completion, of: inbox, status: FI_ETRUNC, facts: {olen: {not: 0}}}
  - receiver: {expect: completion, of: inbox, status: FI_ETRUNC, rule: OFI-CQ-24,
               facts: {olen: {at-least: 60}, placed_and_olen: {at-most: 100}}}
catches: [olen-is-whole-length, truncated-len-is-whole-length, truncated-sizes-unset,
          failed-receive-overruns]
