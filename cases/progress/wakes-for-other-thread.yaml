format: 1
title: A queue's descriptor wakes a thread for an entry that another thread's call has caused
about: The call receives a message that was waiting, cancels a receive, or sends.
needs: [ofi, threads, queue-descriptors, $asks]
vary:
  call:
    receive: {asks: retries-sends, op: receive, tag: none}
    tagged:  {asks: tagged, op: receive, tag: 5}
    cancel:  {asks: cancel, op: cancel, tag: none}
    send:    {asks: send, op: send, tag: none}
parties:
  owner:
    queues: {both: {ofi.wait: fd}}
    endpoints: {ep: {transmit: both, receive: both}}
    regions: {data: {size: 8}}
  peer: {regions: {data: {size: 8}}}
connect: [[owner, peer]]
steps:
  - peer:  {receive: hello-in, to: data}
  - owner: {send: hello, from: data, until: completed}
  - peer:  {await: hello-in}
  - if: $op = receive
    steps:
      - peer: {send: early, from: data, ofi.tag: $tag, may-fail: yes}
      - peer: {ofi.await_briefly: early, within: 10, may-fail: yes}
  - owner: {receive: doomed, to: data, may-fail: yes, if: $op = cancel}
  - peer:  {receive: reply-in, to: data, if: $op = send}
  - owner: {ofi.sleep: both, may-fail: yes, stop: yes}
  - owner: {receive: inbox, to: data, ofi.tag: $tag, may-fail: yes, if: $op = receive}
  - owner: {ofi.cancel: doomed, may-fail: yes, if: $op = cancel}
  - owner: {send: reply, from: data, may-fail: yes, if: $op = send}
  - owner: {ofi.wake: both, facts: {slept_through: 0}, rule: OFI-POLL-90}
catches: [descriptor-never-wakes]
