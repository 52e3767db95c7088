format: 1
title: Sends and writes carry inline data, one byte or as much as fits, with immediate data too
needs: [sender.verbs, sender.inject, $capability]
vary:
  calls:
    extended: {extended: yes, capability: sender.verbs-builders}
    classic:  {extended: no, capability: send}
  len: [max_inject, 1]
parties:
  sender:
    endpoints: {ep: {verbs.extended: $extended}}
    regions: {src: {size: $len, fill: 0x5A, later: yes}}
  receiver: {regions: {box: {size: 2*$len}, far: {size: 2*$len, access: [remote-write]}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: plain, to: box(..$len)}
  - sender:   {write: put, from: src, to: receiver.far(..$len), inject: yes, verbs.chain: yes}
  - sender:   {send: message, from: src, inject: yes, until: completed}
  - receiver: {expect: completion, of: plain, len: $len, by: sender, rule: VERBS-WR-05}
  - receiver: {expect: memory, at: far(..$len), equals: 0x5A, by: sender, rule: VERBS-WR-05}
  - if: write-data
    steps:
      - receiver: {receive: notice, to: []}
      - receiver: {receive: marked, to: box($len..)}
      - sender:   {write: announced, from: src, to: receiver.far($len..), data: 1, inject: yes}
      - sender:   {send: second, from: src, data: 2, inject: yes, until: completed}
      - receiver: {expect: completion, of: notice, data: 1, len: $len, by: either,
                   rule: VERBS-IMM-01}
      - receiver: {expect: completion, of: marked, data: 2, len: $len, by: either,
                   rule: VERBS-IMM-02}
      - receiver: {expect: memory, at: far, equals: 0x5A, by: sender, rule: VERBS-WR-05}
      - receiver: {expect: memory, at: box, equals: 0x5A, by: sender, rule: VERBS-WR-05}
catches: [setter-loses-last-byte]
