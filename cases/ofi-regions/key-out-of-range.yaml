format: 1
title: A key that is wider than the provider's is rejected
needs: [ofi, chosen-keys, key_bits < 64]
parties:
  owner: {regions: {data: {size: 64, later: yes, key: 0x7F00000000000001, access: [remote-write]}}}
steps:
  - owner: {register: data, status: FI_EKEYREJECTED, rule: OFI-MR-15}
catches: [key-cut-to-32-bits]
