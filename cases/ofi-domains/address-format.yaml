format: 1
title: Asked for a version of IP and no node, fi_getinfo offers only interfaces of that version
needs: [ofi, ip-addresses]
vary:
  format: [FI_SOCKADDR_IN, FI_SOCKADDR_IN6]
parties: {owner: {}}
steps:
  - owner: {ofi.ask_for_format: $format, facts: {other_formats: 0}, rule: OFI-INFO-90}
catches: [format-hint-ignored]
