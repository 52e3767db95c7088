format: 1
title: The bytes of a commit-complete write are in the target's file after it was killed
about: >-
  This shows that the bytes had left the provider's own buffers for the file's pages when the write
  completed. It does not show that they had reached a medium, since the kernel's page cache outlives
  a process; only a power failure would.
vary:
  len: [1, page+1, 1MiB]
parties:
  target:
    regions: {store: {size: $len, offset: 3, later: yes, access: [remote-write],
              ofi.flags: FI_RMA_PMEM}}
  initiator: {regions: {src: {size: $len, fill: pattern}}}
  witness: {side: impl, endpoints: [], regions: {file: {size: $len, offset: 3, later: yes}}}
connect: [[initiator, target]]
steps:
  - target:    {remap: store, onto: file}
  - witness:   {remap: file, sharing: target.store}
  - target:    {register: store, status: success, rule: {ofi: OFI-MR-23}, stop: yes}
  - initiator: {write: put, from: src, to: target.store, level: commit, until: completed}
  - target:    {kill: now}
  - witness:   {expect: memory, at: file, equals: initiator.src, rule: committed-survives,
                by: either}
catches: [commit-reported-early, unaligned-registration-refused]
