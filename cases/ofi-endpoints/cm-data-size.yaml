format: 1
title: FI_OPT_CM_DATA_SIZE cannot be changed
needs: [ofi, private-data]
parties: {owner: {endpoints: {ep: {ofi.omit: enable}}}}
steps:
  - owner: {ofi.option: ep, name: FI_OPT_CM_DATA_SIZE, set: 1, status: error, rule: OFI-EP-18}
  - owner: {ofi.option: ep, name: FI_OPT_CM_DATA_SIZE, facts: {value: {at-least: 2}},
            rule: OFI-EP-18}
catches: [setopt-does-nothing, options-report-failure]
