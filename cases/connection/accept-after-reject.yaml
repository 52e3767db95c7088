format: 1
title: A listener that has rejected one request goes on to accept the next
parties:
  acceptor: {}
  connector: {endpoints: [refused, welcome]}
steps:
  - connector: {connect: refused, to: acceptor}
  - acceptor:  {reject: request}
  - connector: {control: event, is: rejected, rule: reject-reported}
  - connector: {connect: welcome, to: acceptor}
  - acceptor:  {expect: event, is: request, rule: listener-persists}
  - acceptor:  {accept: ep}
  - connector: {expect: event, is: established, endpoint: welcome, by: either, rule: connect-works}
catches: [reject-sticks]
