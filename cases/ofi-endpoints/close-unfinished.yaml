format: 1
title: An endpoint can be closed at any stage of its set-up, and then so can its queues
needs: [ofi]
vary:
  lacks:
    all:    {omit: [vector, queues, enable]}
    vector: {omit: [vector, enable]}
    queues: {omit: [queues, enable]}
    enable: {omit: enable}
parties: {owner: {endpoints: {ep: {ofi.omit: $omit}}}}
steps:
  - owner: {free: ep, status: success, rule: OFI-EP-61}
  - owner: {free: ep-rx, status: success, rule: OFI-CQ-15}
catches: [disabled-endpoint-stays]
