format: 1
title: A region has the key that was asked for, with any call
needs: [ofi, chosen-keys, key_bits >= 16]
vary:
  call: [fi_mr_reg, fi_mr_regv, fi_mr_regattr]
  key: [0, 0xBEEF]
parties:
  owner: {regions: {data: {size: 64, later: yes, key: $key, access: [remote-write],
          ofi.call: $call}}}
steps:
  - owner: {register: data, facts: {key: $key}, rule: OFI-MR-13}
catches: [key-zero-replaced]
