format: 1
title: fi_getname gives an address, or with too small a buffer the size of one
needs: [ofi]
parties: {owner: {}, peer: {}}
connect: [[owner, peer]]
steps:
  - owner: {ofi.getname: ep, facts: {size: {at-least: 1}}, rule: OFI-CM-02}
  - owner: {ofi.getname: ep, size: 2, status: FI_ETOOSMALL,
            facts: {size: {at-least: 3}, overrun: 0}, rule: OFI-CM-03}
  - owner: {ofi.getname: ep, size: 0, status: FI_ETOOSMALL,
            facts: {size: {at-least: 3}, overrun: 0}, rule: OFI-CM-03}
catches: [short-name-succeeds]
