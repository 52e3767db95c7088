format: 1
title: Connections come and go on one thread while others transfer in the same zone
about: Those threads make the progress of the new connection too, and end it with a send under way.
needs: [ofi, threads, connected, zone-regions]
parties:
  left: &side
    queues: [spare-queue]
    endpoints: {ep: {}, spare: {later: yes, transmit: spare-queue, receive: spare-queue}}
    regions: {data: {size: 300KiB}}
  right: *side
connect: [[left.ep, right.ep]]
steps:
  - left: {crowd: busy, endpoint: ep, threads: 2, count: 3000, kinds: [send, write, read],
           sizes: [8, 5000]}
  - repeat: 8
    steps:
      - left:  {create: spare}
      - right: {create: spare}
      - left:  {connect: spare, to: right.spare}
      - right: {accept: spare}
      - left:  {control: event, is: established, endpoint: spare, rule: OFI-25}
      - right: {control: event, is: established, endpoint: spare, rule: OFI-25}
      - right: {receive: inbox, endpoint: spare, to: data, may-fail: yes}
      - left:  {send: last, endpoint: spare, from: data, may-fail: yes}
      - left:  {disconnect: spare}
      - left:  {free: spare}
      - right: {free: spare}
  - left: {expect: crowd, of: busy, is: complete, rule: PF-DECLARED}
  - left: {expect: crowd, of: busy, is: whole, rule: PF-DECLARED}
catches: [twentieth-send-lost, twentieth-message-spoilt]
