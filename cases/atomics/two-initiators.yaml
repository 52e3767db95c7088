format: 1
title: Additions from two peers to one word are all counted
needs: [target.zone-regions]
parties:
  target:
    endpoints: [one, two]
    regions: {word: {size: 8, fill: 0, access: [remote-atomic]}}
  left:  {regions: {old: {size: 8*24}}}
  right: {regions: {old: {size: 8*24}}}
connect: [[left, target.one], [right, target.two]]
steps:
  - repeat: 24
    steps:
      - left:   {fetch-add: add-$i, at: target.word, add: 1, to: old(8*$i..8*$i+8)}
      - right:  {fetch-add: add-$i, at: target.word, add: 0x100000000, to: old(8*$i..8*$i+8)}
  - repeat: 24
    steps: [{left: {await: add-$i}}, {right: {await: add-$i}}]
  - target: {expect: memory, at: word, word: 24*0x100000001, rule: atomic-indivisible}
catches: [seventeenth-atomic-repeats]
