format: 1
title: The error entry of a receive that is too short has a positive code, and no other's flags
about: A provider may also report success, and then nothing is judged.
needs: [ofi, reliable]
parties:
  receiver: {regions: {dst: {size: 40}}}
  sender:   {regions: {src: {size: 100}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: inbox, to: dst}
  - sender:   {send: message, from: src, may-fail: yes}
  - receiver: {assume: completion, of: inbox, status: error}
  - receiver: {expect: completion, of: inbox, status: error, facts: {err: {at-least: 1}},
               rule: OFI-CQ-19}
  - receiver: {expect: completion, of: inbox, status: error,
               facts: {flags: {lacks: FI_SEND FI_READ FI_WRITE}}, rule: OFI-CQ-30}
catches: [error-code-negative, error-flags-reversed]
