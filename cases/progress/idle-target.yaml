format: 1
title: With automatic progress, a transfer completes while its target makes no call
about: On connectionless endpoints it is also the first contact.
needs: [ofi, reliable]
vary:
  transfer:
    read:       {op: read, len: 8}
    long-write: {op: write, len: 1MiB}
    long-send:  {op: send, len: 1MiB}
parties:
  target:
    needs: [auto-progress]
    regions: {data: {size: $len, access: [remote-read, remote-write]}}
  initiator: {regions: {data: {size: $len, fill: pattern}}}
connect: [[initiator, target]]
steps:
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
