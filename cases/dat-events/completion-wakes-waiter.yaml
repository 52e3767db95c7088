format: 1
title: A message wakes the thread that waits for its receive
needs: [receiver.dat-threads]
vary:
  send:
    plain:     {needs: dat, mode: none, flags: none, rule: EVD-10}
    solicited: {needs: dat-solicited, mode: solicited, flags: solicited, rule: DTO-18}
parties:
  receiver:
    needs: [$needs]
    endpoints: {ep: {dat.recv_completion_flags: $mode}}
    regions: {box: {size: 8}}
  sender:
    needs: [$needs]
    regions: {src: {size: 8, fill: pattern}}
connect: [[sender, receiver]]
steps:
  - receiver: {hold: ep-rx}
  - receiver: {receive: message, to: box}
  - receiver: {dat.evd_wait: ep-rx, thread: yes}
  - sender:   {send: put, from: src, dat.flags: $flags, until: completed}
  - receiver: {dat.join: thread, cookie: message, rule: $rule,
               facts: {completion: DAT_DTO_SUCCESS, same_cookie: yes, timeout_passed: no}}
catches: [solicited-flag-dropped]
