format: 1
title: A provider that may choose the type says which it chose, and keeps addresses apart
needs: [ofi, connectionless]
parties: {owner: {endpoints: [a, b, c]}}
steps:
  - owner: {ofi.av_open: own, type: unspec, facts: {type: [map, table]}, rule: OFI-AV-06}
catches: [vector-type-not-returned]
