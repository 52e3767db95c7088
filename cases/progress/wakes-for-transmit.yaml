format: 1
title: A queue's descriptor wakes its owner when a transfer of its own completes
about: The peer makes no call until the owner sleeps. A long transfer needs several wake-ups.
needs: [ofi, queue-descriptors, reliable]
vary:
  progress: [manual-progress, auto-progress]
  transfer:
    send:       {op: send, len: 8, level: delivery}
    long-send:  {op: send, len: 8MiB, level: default}
    write:      {op: write, len: 8, level: delivery}
    long-read:  {op: read, len: 1MiB, level: default}
parties:
  owner:
    needs: [$progress]
    queues: {both: {ofi.wait: fd}}
    endpoints: {ep: {transmit: both, receive: both}}
    regions: {data: {size: $len}}
  peer: {regions: {data: {size: $len, access: [remote-read, remote-write]}}}
connect: [[owner, peer]]
steps:
  - peer:  {receive: hello-in, to: data(..8)}
  - owner: {send: hello, from: data(..8), until: completed}
  - peer:  {await: hello-in}
  - peer:  {receive: inbox, to: data, if: $op = send}
  - peer:  {hold: tx}
  - peer:  {hold: rx}
  - peer:  {hold: events}
  - owner: {hold: both}
  - owner: {send: transfer, from: data, level: $level, if: $op = send}
  - owner: {write: transfer, from: data, to: peer.data, level: $level, if: $op = write}
  - owner: {read: transfer, from: peer.data, to: data, if: $op = read}
  - owner: {ofi.sleep: both, may-fail: yes, stop: yes}
  - peer:  {release: tx}
  - peer:  {release: rx}
  - peer:  {release: events}
  - owner: {ofi.wake: both, facts: {slept_through: 0}, rule: OFI-POLL-90, stop: yes}
  - owner: {release: both}
  - owner: {control: completion, of: transfer, rule: OFI-POLL-90}
catches: [descriptor-never-wakes]
