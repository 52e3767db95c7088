format: 1
title: Two large messages can cross
needs: [reliable]
parties:
  left:  {regions: {src: {size: 3MiB, fill: pattern}, dst: {size: 3MiB}}}
  right: {regions: {src: {size: 3MiB, fill: pattern}, dst: {size: 3MiB}}}
connect: [[right, left]]
steps:
  - left:  {receive: inbox, to: dst}
  - right: {receive: inbox, to: dst}
  - right: {send: message, from: src}
  - left:  {send: message, from: src}
  - left:  {expect: completion, of: inbox, len: 3MiB, rule: message-whole, by: either}
  - right: {expect: completion, of: inbox, len: 3MiB, rule: message-whole, by: either}
  - left:  {expect: memory, at: dst, equals: right.src, rule: message-whole, by: either}
  - right: {expect: memory, at: dst, equals: left.src, rule: message-whole, by: either}
catches: [large-send-loses-last-byte]
