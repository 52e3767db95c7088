format: 1
title: A receive that is posted into a freed region fails and leaves the buffer alone
about: libfabric is left out, since a closed region's descriptor is freed memory there.
needs: [not receiver.ofi, receiver.local-keys]
parties:
  receiver: {regions: {dst: {size: 4KiB}}}
  sender:   {regions: {src: {size: 4KiB, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: first, to: dst}
  - sender:   {send: welcome, from: src, until: completed}
  - receiver: {await: first}
  - receiver: {control: memory, at: dst, equals: sender.src, rule: send-works}
  - receiver: {fill: dst, with: 0xEE}
  - receiver: {free: dst}
  - receiver: {receive: second, to: dst}
  - sender:   {send: unwelcome, from: src, may-fail: yes}
  - receiver: {expect: refusal, of: second, rule: dead-local-key-refused}
  - receiver: {expect: memory, at: dst, equals: unchanged, rule: dead-local-key-harmless}
catches: [local-key-survives-free]
