format: 1
title: A message wakes the thread that waits on the CNO of its receive's EVD
needs: [receiver.dat-threads]
parties:
  receiver: {regions: {box: {size: 8}}}
  sender: {regions: {src: {size: 8, fill: pattern}}}
connect: [[sender, receiver]]
steps:
  - receiver: {hold: rx}
  - receiver: {dat.cno_create: cno}
  - receiver: {dat.evd_modify_cno: rx, cno: cno}
  - receiver: {receive: message, to: box}
  - receiver: {dat.cno_wait: cno, thread: yes}
  - sender:   {send: put, from: src, until: completed}
  - receiver: {dat.join: thread, facts: {timeout_passed: no}, rule: EVD-29}
  - receiver: {dat.evd_dequeue: rx, cookie: message, facts: {same_cookie: yes}, rule: EVD-29}
catches: [modify-cno-does-nothing]
