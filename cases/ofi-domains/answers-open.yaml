format: 1
title: Whatever fi_getinfo grants for a hint, the calls that open it take
about: The hints are those of ofi-domains/hints.
needs: [ofi]
vary:
  member: [caps, tx_attr.size, rx_attr.size, tx_attr.inject_size, tx_attr.iov_limit,
           rx_attr.iov_limit, tx_attr.op_flags, domain_attr.data_progress,
           domain_attr.resource_mgmt]
parties: {owner: {}}
steps:
  - owner: {ofi.sweep_hint: $member, facts: {unmet: nothing}, may-fail: yes, stop: yes}
  - owner: {ofi.sweep_hint: $member, open: yes, facts: {unmet: nothing}, rule: OFI-INFO-42}
catches: [answer-cannot-be-opened]
