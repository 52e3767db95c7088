format: 1
title: An initiator that the target never inserted can write, read and add
needs: [ofi, connectionless, reliable]
vary:
  op:
    write:      {call: write, len: 300KiB}
    write-data: {call: write-data, len: 8}
    read:       {call: read, len: 3000}
    atomic:     {call: fetch-add, len: 8}
parties:
  target:
    endpoints: {ep: {ofi.omit: peers}}
    regions: {data: {size: $len, access: [remote-read, remote-write]}, box: {size: 8}}
  stranger: {regions: {data: {size: $len}}}
connect: [[stranger, target]]
steps:
  - target:   {receive: slot, to: box, if: data-consumes-receive}
  - stranger: {write: it, from: data, to: target.data, level: delivery, if: $call = write}
  - stranger: {write: it, from: data, to: target.data, data: 7, level: delivery,
               if: $call = write-data}
  - stranger: {read: it, from: target.data, to: data, if: $call = read}
  - stranger: {fetch-add: it, at: target.data, add: 0, to: data, if: $call = fetch-add}
  - stranger: {expect: completion, of: it, rule: OFI-AV-60, by: target}
  - target:   {expect: completion, data: 7, rule: OFI-AV-60, if: $call = write-data}
catches: [long-transfer-unreported, write-data-data-off-by-one]
