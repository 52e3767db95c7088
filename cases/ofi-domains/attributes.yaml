format: 1
title: What fi_getinfo returns keeps to the hints and to its own rules
needs: [ofi]
parties: {owner: {}}
steps:
  - owner: {ofi.getinfo: same, facts: {unoffered_mode: 0, unoffered_mr_mode: 0}, rule: OFI-INFO-02}
  - owner: {ofi.getinfo: same, facts: {context_only_caps: 0}, rule: OFI-EP-33}
  - owner: {ofi.getinfo: same, facts: {cq_data_size: {not: [1, 2, 3]}}, rule: OFI-10}
  - owner: {ofi.getinfo: same, facts: {prefix_remainder: 0}, rule: OFI-EP-32}
  - owner: {ofi.getinfo: same, facts: {wide_key_without_raw: 0}, rule: OFI-DOMAIN-07}
  - owner: {ofi.getinfo: same, facts: {unasked_caps: 0}, rule: OFI-INFO-01}
  - owner: {ofi.getinfo: thread-safe, facts: {thread_safe: 1}, rule: OFI-DOMAIN-06}
  - owner: {ofi.set_ops: zone, status: FI_ENOSYS, rule: OFI-DOMAIN-08}
catches: [unknown-ops-accepted, getinfo-exceeds-hints, getinfo-has-odd-sizes]
