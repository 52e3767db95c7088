format: 1
title: Immediate data, a flush and the end of a read each wake the thread that waits
needs: [owner.dat, owner.dat-threads]
vary:
  cause:
    write-data: {by: write, queue: rx, label: slot, status: DAT_DTO_SUCCESS}
    flush:      {by: disconnect, queue: rx, label: slot, status: {not: DAT_DTO_SUCCESS}}
    read:       {by: read, queue: tx, label: get, status: DAT_DTO_SUCCESS}
parties:
  owner: {regions: {box: {size: 8, access: [remote-write]}}}
  peer:  {regions: {src: {size: 8, fill: pattern, access: [remote-read]}}}
connect: [[peer, owner]]
steps:
  - owner: {hold: $queue}
  - owner: {receive: slot, to: box, if: $queue = rx}
  - owner: {dat.evd_wait: $queue, thread: yes}
  - peer:  {write: put, from: src, to: owner.box, data: 1, until: completed, if: $by = write}
  - owner: {disconnect: ep, if: $by = disconnect}
  - owner: {read: get, from: peer.src, to: box, if: $by = read}
  - owner: {dat.join: thread, cookie: $label, rule: EVD-10,
            facts: {completion: $status, same_cookie: yes, timeout_passed: no}}
catches: [extended-event-wakes-nobody, failed-dto-wakes-nobody]
