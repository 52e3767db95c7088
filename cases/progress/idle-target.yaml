format: 1
title: With automatic progress, a transfer completes while its target makes no call
about: On connectionless endpoints it is also the first contact, unless a message went before.
needs: [ofi, reliable]
one-at-a-time: yes
vary:
  transfer:
    read:        {op: read, len: 8}
    long-read:   {op: read, len: 1MiB}
    write:       {op: write, len: 8}
    long-write:  {op: write, len: 1MiB}
    send:        {op: send, len: 8}
    medium-send: {op: send, len: 40000}
    long-send:   {op: send, len: 1MiB}
  contact: [first, later]
parties:
  target:
    needs: [auto-progress]
    regions: {data: {size: $len, access: [remote-read, remote-write]}}
  initiator: {regions: {data: {size: $len, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - if: $contact = later
    steps:
      - target:    {receive: hello-in, to: data(..8)}
      - initiator: {send: hello, from: data(..8), until: completed}
      - target:    {await: hello-in}
  - target:    {hold: tx}
  - target:    {hold: rx}
  - target:    {hold: events}
  - target:    {receive: inbox, to: data, if: $op = send}
  - initiator: {read: transfer, from: target.data, to: data, if: $op = read}
  - initiator: {write: transfer, from: data, to: target.data, level: delivery, if: $op = write}
  - initiator: {send: transfer, from: data, level: delivery, if: $op = send}
  - initiator: {expect: completion, of: transfer, rule: OFI-DOMAIN-10, by: target}
  - target:    {release: rx}
catches: [auto-progress-is-manual]
