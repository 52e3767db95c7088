format: 1
title: An endpoint that is reset can take the other role, and shows nothing of its first connection
needs: [dat]
parties:
  owner: {regions: {box: {size: 8}}}
  other:
    endpoints: [first, second]
    regions: {src: {size: 8, fill: pattern}}
steps:
  - owner: {connect: ep, to: other}
  - other: {accept: first, private-data: the first answer}
  - owner: {control: event, is: established, private-data: the first answer, rule: CONN-15}
  - other: {control: event, is: established, rule: CONN-09}
  - owner: {disconnect: ep}
  - owner: {control: event, is: ended, rule: DISC-01}
  - owner: {dat.ep_reset: ep, status: success, rule: EP-08, stop: yes}
  - owner: {receive: message, to: box}
  - other: {connect: second, to: owner, private-data: a question}
  - owner: {accept: ep, status: success, rule: EP-08, stop: yes}
  - other: {control: event, is: established, endpoint: second, rule: CONN-09}
  - other: {send: put, endpoint: second, from: src}
  - owner: {expect: event, is: established, facts: {private_data_size: 0}, rule: CONN-16}
  - owner: {expect: completion, of: message, len: 8, rule: EP-08}
catches: [reset-keeps-private-data, reset-reports-failure, receive-counts-header,
          accept-fails-off-the-plain-path]
