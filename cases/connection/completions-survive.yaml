format: 1
title: A completion that waits in its queue is still there after the connection has ended
needs: [connected]
vary:
  caller: [receiver, sender]
parties:
  receiver: {regions: {box: {size: 64}}}
  sender: {regions: {src: {size: 64, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {receive: message, to: box}
  - receiver: {hold: rx}
  - sender:   {send: last, from: src, until: delivered}
  - $caller:  {disconnect: ep}
  - receiver: {observe: event, is: ended, if: $caller = sender}
  - receiver: {release: rx}
  - receiver: {expect: completion, of: message, len: 64, rule: completions-survive-disconnect}
catches: [disconnect-drops-completions]
