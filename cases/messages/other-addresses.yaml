format: 1
title: A message and its answer arrive on IPv6, and on a second address of an interface
needs: [ofi, $on]
vary:
  on: [ipv6, second-address]
parties:
  left:  {regions: {box: {size: 200}}}
  right: {regions: {box: {size: 200}}}
connect: [[left, right]]
steps:
  - left:  {receive: answer-in, to: box(100..)}
  - right: {receive: inbox, to: box(100..)}
  - left:  {send: message, from: box(..100)}
  - right: {expect: completion, of: inbox, len: 100, rule: OFI-MSG-06, by: either}
  - right: {send: answer, from: box(..50)}
  - left:  {expect: completion, of: answer-in, len: 50, rule: OFI-MSG-06, by: either}
catches: [receive-counts-header]
