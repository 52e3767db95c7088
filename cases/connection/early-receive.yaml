format: 1
title: A receive that was posted before its endpoint connected takes the first message
needs: [receive-before-accept, zone-regions]
parties:
  acceptor: {regions: {src: {size: 64, fill: pattern}, box: {size: 64}}}
  connector: {regions: {src: {size: 64, fill: pattern}, box: {size: 64}}}
steps:
  - acceptor:  {receive: question, to: box}
  - connector: {receive: answer, to: box}
  - connector: {connect: ep, to: acceptor}
  - acceptor:  {accept: ep}
  - connector: {control: event, is: established, rule: connect-works}
  - connector: {send: ask, from: src}
  - acceptor:  {expect: completion, of: question, len: 64, rule: early-receive-works}
  - acceptor:  {expect: memory, at: box, equals: connector.src, rule: early-receive-works}
  - acceptor:  {control: event, is: established, rule: connect-works}
  - acceptor:  {send: reply, from: src}
  - connector: {expect: completion, of: answer, len: 64, rule: early-receive-works}
  - connector: {expect: memory, at: box, equals: acceptor.src, rule: early-receive-works}
catches: [early-receive-flushed]
