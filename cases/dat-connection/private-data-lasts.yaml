format: 1
title: The private data of an accept stays readable through other connections, and after the end
needs: [dat]
parties:
  connector: {endpoints: [first, second]}
  acceptor: {endpoints: [first, second]}
steps:
  - connector: {connect: first, to: acceptor}
  - acceptor:  {accept: first, private-data: the first answer}
  - connector: {control: event, is: established, private-data: the first answer, rule: CONN-15}
  - connector: {connect: second, to: acceptor}
  - acceptor:  {accept: second, private-data: quite another reply}
  - connector: {control: event, is: established, rule: CONN-09}
  - connector: {dat.ep_private_data: first, facts: {unchanged: yes}, rule: CONN-18}
  - connector: {disconnect: first}
  - connector: {control: event, is: ended, rule: DISC-01}
  - connector: {dat.ep_private_data: first, facts: {unchanged: yes}, rule: CONN-18}
catches: [private-data-buffer-shared]
