format: 1
title: A freed region's key is dead although another region still covers its memory
about: >-
  The survivor allows only reads. So the write must be refused even by an implementation that gives
  both registrations one key.
needs: [not target.endpoint-frees-first]
vary:
  freed:
    older: {first: writable, second: readable}
    newer: {first: readable, second: writable}
parties:
  target:
    regions:
      memory:   {size: page, later: yes}
      writable: {over: memory, access: [remote-read, remote-write], later: yes}
      readable: {over: memory, access: [remote-read], later: yes}
  initiator: {regions: {src: {size: page, fill: pattern}}}
connect: [[initiator, target]]
steps:
  - target:    {register: $first}
  - target:    {register: $second}
  - initiator: {write: before, from: src, to: target.writable, until: delivered}
  - target:    {control: memory, at: memory, equals: initiator.src, rule: write-works}
  - target:    {fill: memory, with: 0xEE}
  - target:    {free: writable}
  - initiator: {write: after, from: src, to: target.writable, until: delivered}
  - initiator: {expect: refusal, of: after, rule: dead-key-refused}
  - target:    {expect: memory, at: memory, equals: unchanged, rule: dead-key-harmless}
catches: [overlapped-key-survives-free]
