format: 1
title: FI_COMPLETION as a default serves neither an inject nor a call that has flags of its own
needs: [ofi, default-completion, reliable, $kind]
vary:
  by:
    fi_inject:   {call: fi_inject, kind: send}
    fi_writemsg: {call: fi_writemsg, kind: rdma-write}
    fi_readmsg:  {call: fi_readmsg, kind: rdma-read}
    fi_tsendmsg: {call: fi_tsendmsg, kind: tagged}
parties:
  owner:
    endpoints: {ep: {selective: yes, ofi.transmit-flags: FI_COMPLETION}}
    regions: {near: {size: 8}, src: {size: 8, fill: pattern}}
  other: {regions: {far: {size: 8, access: [remote-read, remote-write]}}}
connect: [[owner, other]]
steps:
  - other: {receive: inbox, to: far, if: $call = fi_inject}
  - other: {receive: inbox, to: far, ofi.tag: 1, if: $call = fi_tsendmsg}
  - owner: {send: quiet, from: src, form: inject, if: $call = fi_inject}
  - owner: {send: quiet, from: src, signal: no, ofi.tag: 1, if: $call = fi_tsendmsg}
  - owner: {write: quiet, from: src, to: other.far, signal: no, if: $call = fi_writemsg}
  - other: {fill: far, with: pattern, if: $call = fi_readmsg}
  - owner: {read: quiet, from: other.far, to: near, signal: no, if: $call = fi_readmsg}
  - owner: {ofi.await_memory: near, if: $call = fi_readmsg}
  - other: {ofi.await_memory: far}
  - owner: {settle: ep}
  - owner: {expect: nothing, rule: OFI-EP-12, if: $call != fi_inject}
  - owner: {expect: nothing, rule: inject-silent, if: $call = fi_inject}
catches: [defaults-added-to-flags, silent-operation-completes]
