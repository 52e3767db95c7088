format: 1
title: fi_mr_raw_attr works on any region, and says how much room a key needs
needs: [ofi, rdma-write]
parties: {owner: {regions: {data: {size: 64, access: [remote-write]}}}}
steps:
  - owner: {ofi.mr_raw_attr: data, facts: {is_key_size: 1}, rule: OFI-MR-17, stop: yes}
  - owner: {ofi.mr_raw_attr: data, size: 0, status: FI_ETOOSMALL,
            facts: {is_key_size: 1, overrun: 0}, rule: OFI-MR-18}
catches: [raw-key-size-not-updated, control-answers-wrongly]
