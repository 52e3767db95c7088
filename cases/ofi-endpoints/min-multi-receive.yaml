format: 1
title: FI_OPT_MIN_MULTI_RECV reads back as it was set
needs: [ofi, multi-receives]
parties: {owner: {endpoints: {ep: {ofi.omit: enable}}}}
steps:
  - owner: {ofi.option: ep, name: FI_OPT_MIN_MULTI_RECV, set: 777, status: success, rule: OFI-EP-17}
  - owner: {ofi.option: ep, name: FI_OPT_MIN_MULTI_RECV, facts: {value: 777}, rule: OFI-EP-17}
catches: [setopt-does-nothing, options-report-failure]
