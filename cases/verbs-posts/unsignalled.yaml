format: 1
title: An operation that asks for no completion takes effect and has none, by either way to post
needs: [initiator.verbs, $capability]
vary:
  request:
    add:         {op: fetch-add, extended: no, capability: send}
    swap:        {op: compare-swap, extended: no, capability: send}
    built-send:  {op: send, extended: yes, capability: initiator.verbs-builders}
    built-write: {op: write, extended: yes, capability: initiator.verbs-builders}
    built-read:  {op: read, extended: yes, capability: initiator.verbs-builders}
    built-add:   {op: fetch-add, extended: yes, capability: initiator.verbs-builders}
    built-swap:  {op: compare-swap, extended: yes, capability: initiator.verbs-builders}
parties:
  initiator:
    endpoints: {ep: {selective: yes, verbs.extended: $extended}}
    regions: {near: {size: 8}, note: {size: 8}}
  target:
    regions:
      far: {size: 8, fill: 0, access: [remote-read, remote-write, remote-atomic]}
      box: {size: 8}
connect: [[initiator, target]]
steps:
  - initiator: {fill: near, word: 7}
  - target:    {receive: inbox, to: far, if: $op = send}
  - target:    {receive: notice, to: box}
  - initiator: {send: silent, from: near, signal: no, if: $op = send}
  - initiator: {write: silent, from: near, to: target.far, signal: no, if: $op = write}
  - initiator: {read: silent, from: target.far, to: near, signal: no, if: $op = read}
  - initiator: {fetch-add: silent, at: target.far, add: 7, to: near, signal: no,
                if: $op = fetch-add}
  - initiator: {compare-swap: silent, at: target.far, compare: 0, swap: 7, to: near, signal: no,
                if: $op = compare-swap}
  - initiator: {send: done, from: note, fence: yes, until: completed}
  - target:    {await: notice}
  - initiator: {expect: nothing, of: silent, rule: VERBS-WR-07}
  - target:    {expect: memory, at: far, word: 7, by: either, rule: VERBS-WR-07, if: $op != read}
  - initiator: {expect: memory, at: near, word: 0, rule: VERBS-WR-07, if: $op = read}
catches: [suppression-ignored]
