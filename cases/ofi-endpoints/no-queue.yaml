format: 1
title: An endpoint without completion queues cannot be enabled until it has them
needs: [ofi]
parties: {owner: {endpoints: {ep: {ofi.omit: [queues, enable]}}}}
steps:
  - owner: {ofi.enable: ep, status: error, rule: OFI-EP-04}
catches: [enable-hides-errors]
