format: 1
title: While a thread is blocked in a read, another's calls return, and their entries wake it
about: The call receives a message that was waiting, cancels a receive, or sends a long message.
needs: [ofi, threads, queue-waits, $asks]
vary:
  call:
    receive: {asks: retries-sends, op: receive, tag: none, len: 8}
    tagged:  {asks: tagged, op: receive, tag: 5, len: 8}
    cancel:  {asks: cancel, op: cancel, tag: none, len: 8}
    send:    {asks: send, op: send, tag: none, len: 8}
    long:    {asks: reliable, op: send, tag: none, len: 6MiB}
parties:
  owner:
    queues: {both: {ofi.wait: unspec}}
    endpoints: {ep: {transmit: both, receive: both}}
    regions: {data: {size: $len}, spare: {size: 8, later: yes}}
  peer: {regions: {data: {size: $len}}}
connect: [[owner, peer]]
steps:
  - peer:  {receive: hello-in, to: data}
  - owner: {send: hello, from: data(..8), until: completed}
  - peer:  {await: hello-in}
  - peer:  {send: early, from: data, ofi.tag: $tag, may-fail: yes, if: $op = receive}
  - owner: {drain: 4}
  - owner: {receive: doomed, to: data, may-fail: yes, if: $op = cancel}
  - peer:  {receive: reply-in, to: data, if: $op = send}
  - owner: {ofi.sleep: both, inside: yes}
  - owner: {register: spare}
  - owner: {receive: inbox, to: data, ofi.tag: $tag, may-fail: yes, if: $op = receive}
  - owner: {ofi.cancel: doomed, may-fail: yes, if: $op = cancel}
  - owner: {send: reply, from: data, may-fail: yes, if: $op = send}
  - owner: {ofi.wake: both, facts: {slept_through: 0}, rule: OFI-CQ-37}
catches: [blocked-call-never-wakes]
