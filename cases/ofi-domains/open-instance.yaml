format: 1
title: Asked for a domain that is open, fi_getinfo refers to it
needs: [ofi]
parties: {owner: {}}
steps:
  - owner: {ofi.find_open: zone, status: success, facts: {refers_to_open: 1}, rule: OFI-DOMAIN-90}
catches: [open-domain-not-found]
