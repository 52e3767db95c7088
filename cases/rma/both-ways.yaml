format: 1
title: Two parties can read from and write to each other at once
parties:
  left:
    regions:
      src: {size: 1MiB, fill: pattern, access: [remote-read]}
      written: {size: 1MiB, access: [remote-write]}
      fetched: {size: 1MiB}
  right:
    regions:
      src: {size: 1MiB, fill: pattern, access: [remote-read]}
      written: {size: 1MiB, access: [remote-write]}
      fetched: {size: 1MiB}
connect: [[right, left]]
steps:
  - right: {read: get, from: left.src, to: fetched}
  - left:  {read: get, from: right.src, to: fetched}
  - right: {write: put, from: src, to: left.written, until: delivered}
  - left:  {write: put, from: src, to: right.written, until: delivered}
  - left:  {await: get}
  - right: {await: get}
  - left:  {expect: memory, at: fetched, equals: right.src, rule: read-works, by: either}
  - right: {expect: memory, at: fetched, equals: left.src, rule: read-works, by: either}
  - left:  {expect: memory, at: written, equals: right.src, rule: write-works, by: either}
  - right: {expect: memory, at: written, equals: left.src, rule: write-works, by: either}
catches: [large-read-loses-last-byte, write-skips-last-byte]
