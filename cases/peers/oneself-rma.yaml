format: 1
title: An endpoint can write, read and add through its own address
needs: [ofi, reliable, not remote-peers-only]
vary:
  op:
    write:  {call: write, len: 300KiB}
    read:   {call: read, len: 300KiB}
    atomic: {call: fetch-add, len: 8}
parties:
  owner:
    regions:
      src: {size: $len, fill: pattern, access: [remote-read, remote-write]}
      dst: {size: $len, access: [remote-write]}
connect: [[owner, owner]]
steps:
  - owner: {write: it, from: src, to: owner.dst, level: delivery, if: $call = write}
  - owner: {read: it, from: owner.src, to: dst, if: $call = read}
  - owner: {fetch-add: it, at: owner.src, add: 0, to: dst, if: $call = fetch-add}
  - owner: {expect: completion, of: it, rule: OFI-AV-64, stop: yes}
  - owner: {expect: memory, at: dst, equals: src, rule: OFI-AV-64}
catches: [large-read-loses-last-byte, write-shows-stale-error]
