format: 1
title: The entries of a write with CQ data bear its flags at both ends, and no others
needs: [ofi, completion-flags, not data-consumes-receive]
vary:
  call:
    inject:  {form: inject, len: 8}
    plain:   {form: default, len: 3000}
    message: {form: message, len: 300KiB}
parties:
  target:    {regions: {dst: {size: $len, access: [remote-write]}}}
  initiator: {regions: {src: {size: $len}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: put, from: src, to: target.dst, data: 7, form: $form}
  - target:    {expect: completion, as: arrival, facts: {flags: {has: FI_REMOTE_WRITE}},
                rule: OFI-CQ-02}
  - target:    {expect: completion, of: arrival, facts: {flags: {has: FI_RMA}}, rule: OFI-CQ-61}
  - target:    {expect: completion, of: arrival, rule: OFI-CQ-29,
                facts: {flags: {lacks: FI_MSG FI_TAGGED FI_ATOMIC FI_MULTI_RECV}}}
  - target:    {expect: completion, of: arrival, rule: OFI-CQ-30,
                facts: {flags: {lacks: FI_SEND FI_READ FI_WRITE FI_REMOTE_READ}}}
  - if: $form != inject
    steps:
      - initiator: {expect: completion, of: put, op: write, rule: OFI-CQ-02}
      - initiator: {expect: completion, of: put, facts: {flags: {has: FI_RMA}}, rule: OFI-CQ-31}
catches: [flags-mix-classes, write-data-looks-like-message, write-data-flags-garbled,
          flags-lack-class, write-of-wrong-kind]
