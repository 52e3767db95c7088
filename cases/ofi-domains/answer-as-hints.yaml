format: 1
title: An answer of fi_getinfo that is copied and given as the hints is answered again
needs: [ofi, $uses]
vary:
  uses: [send, tagged, atomics, source-addresses, shared-receives, older-version, ipv6]
parties: {owner: {}}
steps:
  - owner: {ofi.ask_again: own, facts: {answered: 1, refused_by: nothing}, rule: OFI-INFO-43}
catches: [later-answers-of-other-type, answer-cannot-be-opened]
