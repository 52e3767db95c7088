format: 1
title: Resetting an unconnected endpoint leaves its receives posted
needs: [dat]
parties:
  owner: {regions: {box: {size: 8}}}
  other: {regions: {src: {size: 8, fill: pattern}}}
steps:
  - owner: {receive: message, to: box}
  - owner: {dat.ep_reset: ep, status: success, rule: EP-08}
  - other: {connect: ep, to: owner}
  - owner: {accept: ep}
  - other: {control: event, is: established, rule: CONN-09}
  - other: {send: put, from: src, may-fail: yes}
  - owner: {expect: completion, of: message, len: 8, rule: EP-08}
catches: [early-receive-flushed, reset-reports-failure]
