format: 1
title: A crowd of 64-byte messages, whose time `make bench` compares with a measured stream's
parties: {receiver: {}, sender: {}}
connect: [[sender, receiver]]
steps:
  - sender: {crowd: stream, flow: out, count: 100000, kinds: send, sizes: 64}
  - sender: {observe: crowd, of: stream, is: complete}
