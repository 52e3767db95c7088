format: 1
title: fi_getinfo answers with the address that it was given, in whichever way
about: The address is the party's own host, with a port. No answer is always right.
needs: [ofi, $on]
vary:
  on: [ip-addresses, ipv6]
  role: [source, destination]
  form:
    node:          {way: node, format: none}
    node-own:      {way: node, format: own}
    node-sockaddr: {way: node, format: FI_SOCKADDR}
    string:        {way: string, format: none}
    hint:          {way: hint, format: own}
parties: {owner: {}}
steps:
  - owner: {ofi.resolve: $role, way: $way, format: $format, facts: {answers: {at-least: 1}},
            may-fail: yes, stop: yes}
  - owner: {ofi.resolve: $role, way: $way, format: $format,
            facts: {other_addresses: 0, other_formats: 0}, rule: OFI-INFO-50}
  - owner: {ofi.resolve: $role, way: $way, format: $format, facts: {hints_changed: 0},
            rule: OFI-INFO-51}
catches: [getinfo-drops-port, getinfo-writes-hints]
