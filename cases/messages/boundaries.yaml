format: 1
title: Short messages that follow each other closely are not joined
needs: [send-after-send]
parties:
  receiver: {regions: {dst: {size: 3*256}}}
  sender:   {regions: {src: {size: 90, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: one, to: dst(..256)}
  - receiver: {receive: two, to: dst(256..512)}
  - receiver: {receive: three, to: dst(512..)}
  - sender:   {send: a, from: src(..40)}
  - sender:   {send: b, from: src(40..60)}
  - sender:   {send: c, from: src(60..)}
  - receiver: {expect: completion, of: one, len: 40, rule: message-boundaries}
  - receiver: {expect: completion, of: two, len: 20, rule: message-boundaries}
  - receiver: {expect: completion, of: three, len: 30, rule: message-boundaries}
  - receiver: {expect: memory, at: dst(256..276), equals: sender.src(40..60),
               rule: message-boundaries}
  - receiver: {expect: memory, at: dst(512..542), equals: sender.src(60..),
               rule: message-boundaries}
catches: [sends-swapped]
