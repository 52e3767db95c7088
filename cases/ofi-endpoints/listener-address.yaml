format: 1
title: A listener that is given an address has it, and takes requests there
about: The address is that of an earlier listener, whose connection goes on.
needs: [ofi, connected, $on]
vary:
  given-by:
    fi_info:    {way: src_addr, rule: OFI-CM-42}
    fi_setname: {way: fi_setname, rule: OFI-CM-90}
  on: [ip-addresses, ipv6]
parties:
  server: {endpoints: [old, new], regions: {box: {size: 8, endpoint: old}}}
  client: {endpoints: [old, new], regions: {box: {size: 8, endpoint: old, fill: pattern}}}
connect: [[client.old, server.old]]
steps:
  - server: {ofi.unlisten: own, may-fail: yes, stop: yes}
  - server: {ofi.listen: own, way: $way, status: [success, error], facts: {same: [1, none]},
             rule: $rule, stop: yes}
  - client: {connect: new, to: server}
  - server: {accept: new}
  - client: {control: event, is: established, endpoint: new, rule: OFI-25}
  - server: {receive: inbox, endpoint: old, to: box}
  - client: {send: message, endpoint: old, from: box}
  - server: {expect: completion, of: inbox, len: 8, rule: OFI-MSG-06, by: either}
catches: [setname-ignored, source-port-ignored, receive-counts-header]
