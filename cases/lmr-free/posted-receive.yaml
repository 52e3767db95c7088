format: 1
title: What a message does to a receive whose region was freed under it is recorded
about: No API defines it, so even a crash is only information.
needs: [not receiver.endpoint-frees-first]
parties:
  receiver: {regions: {dst: {size: page}}}
  sender:   {regions: {src: {size: page, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: inbox, to: dst, may-fail: yes}
  - receiver: {free: dst, may-fail: yes, undefined: yes}
  - sender:   {send: message, from: src, may-fail: yes}
  - receiver: {observe: refusal, of: inbox, rule: free-in-flight}
  - receiver: {observe: memory, at: dst, equals: unchanged, rule: free-in-flight}
