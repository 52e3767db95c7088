format: 1
title: A truncated receive of several buffers counts them all, whether or not its message waited
about: >-
  A provider may also report success, or another error, and then nothing is judged but the bytes
  that follow the receive.
needs: [ofi, reliable, retries-sends]
vary:
  first: [receive, message]
parties:
  receiver: {regions: {dst: {size: 100}}}
  sender:   {regions: {src: {size: 100, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: inbox, to: [dst(..7), dst(7..40)], if: $first = receive}
  - sender:   {send: message, from: src, may-fail: yes}
  - if: $first = message
    steps:
      - {repeat: 20, steps: [{receiver: {control: nothing, rule: message-waits-for-receive}}]}
      - receiver: {receive: inbox, to: [dst(..7), dst(7..40)]}
  - receiver: {await: inbox}
  - receiver: {expect: memory, at: dst(40..), equals: unchanged, rule: OFI-DOMAIN-04}
  - receiver: {assume: completion, of: inbox, status: FI_ETRUNC}
  - receiver: {expect: nothing, rule: OFI-CQ-20}
  - receiver: {expect: completion, of: inbox, status: FI_ETRUNC, rule: OFI-CQ-25,
               facts: {len_is: [exact, unset]}}
  - receiver: {expect: completion, of: inbox, status: FI_ETRUNC, rule: OFI-CQ-80,
               facts: {len_is: {not: unset}, olen: {not: 0}}}
  - receiver: {assume: completion, of: inbox, status: FI_ETRUNC, facts: {olen: {not: 0}}}
  - receiver: {expect: completion, of: inbox, status: FI_ETRUNC, rule: OFI-CQ-24,
               facts: {olen: {at-least: 60}, placed_and_olen: {at-most: 100}}}
catches: [olen-is-whole-length, truncated-len-is-whole-length, truncated-sizes-unset,
          errors-come-twice, failed-receive-overruns]
