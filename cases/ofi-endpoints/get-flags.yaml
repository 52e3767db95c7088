format: 1
title: FI_GETOPSFLAG gives the default flags of one direction
needs: [ofi, flag-control, default-completion, default-inject]
parties:
  owner: {endpoints: {ep: {selective: yes, ofi.transmit-flags: [FI_COMPLETION, FI_INJECT]}}}
steps:
  - owner: {ofi.op_flags: ep, of: transmit, facts: {flags: {has: FI_COMPLETION FI_INJECT}},
            rule: OFI-EP-16}
  - owner: {ofi.op_flags: ep, of: receive, facts: {flags: {lacks: FI_INJECT}}, rule: OFI-EP-16}
catches: [get-flags-always-transmit, control-answers-wrongly]
