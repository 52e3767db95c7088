format: 1
title: fi_getpeer gives the address that was connected to, or the size of it
needs: [ofi, connected]
parties: {client: {}, server: {}}
connect: [[client, server]]
steps:
  - client: {ofi.getname: ep, peer: yes, facts: {is_dialed: 1}, rule: OFI-CM-04}
  - client: {ofi.getname: ep, peer: yes, size: 2, status: FI_ETOOSMALL,
             facts: {size: {at-least: 3}, overrun: 0}, rule: OFI-CM-03}
catches: [peer-name-is-own, short-peer-name-succeeds]
