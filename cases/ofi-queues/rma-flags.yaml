format: 1
title: The entries of a read and a write bear their flags, and no others
needs: [ofi, completion-flags]
vary:
  len: [8, 300KiB]
parties:
  initiator: {regions: {data: {size: $len}}}
  target:    {regions: {data: {size: $len, access: [remote-read, remote-write]}}}
connect: [[initiator, target]]
steps:
  - initiator: {write: put, from: data, to: target.data}
  - initiator: {expect: completion, of: put, facts: {flags: {lacks: FI_MSG FI_TAGGED FI_ATOMIC}},
                rule: OFI-CQ-29}
  - initiator: {expect: completion, of: put,
                facts: {flags: {lacks: FI_SEND FI_RECV FI_READ FI_REMOTE_WRITE}}, rule: OFI-CQ-30}
  - initiator: {expect: completion, of: put, facts: {flags: {has: FI_RMA}}, rule: OFI-CQ-31}
  - initiator: {read: get, from: target.data, to: data}
  - initiator: {expect: completion, of: get, facts: {flags: {lacks: FI_MSG FI_TAGGED FI_ATOMIC}},
                rule: OFI-CQ-29}
  - initiator: {expect: completion, of: get,
                facts: {flags: {lacks: FI_SEND FI_RECV FI_WRITE FI_REMOTE_READ}}, rule: OFI-CQ-30}
  - initiator: {expect: completion, of: get, facts: {flags: {has: FI_RMA}}, rule: OFI-CQ-31}
catches: [flags-mix-classes, flags-lack-class, flags-have-every-direction]
