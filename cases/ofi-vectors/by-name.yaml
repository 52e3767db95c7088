format: 1
title: An address can be inserted by its node and service
needs: [ofi, connectionless, ip-addresses]
vary:
  call:
    fi_av_insertsvc: {symmetric: no, rule: OFI-AV-11}
    fi_av_insertsym: {symmetric: yes, rule: OFI-AV-12}
parties: {owner: {}}
steps:
  - owner: {ofi.av_open: own}
  - owner: {ofi.av_insertsvc: own, of: ep, symmetric: $symmetric, facts: {count: 1},
            rule: [OFI-AV-80, OFI-AV-81], stop: yes}
  - owner: {ofi.av_lookup: own, of: ep, facts: {same: 1}, rule: $rule}
catches: [service-off-by-one, insertsvc-returns-zero]
