format: 1
title: A request fails when its server dies, or gives up the endpoint that it made for it
about: The client may find an end of file where it expects the answer, which sets no errno.
needs: [ofi, connected]
vary:
  server:
    killed:      {made: no, end: kill, rule: OFI-CM-40}
    killed-late: {made: yes, end: kill, rule: OFI-CM-40}
    closes:      {made: yes, end: free, rule: OFI-CM-41}
  errno: [none, EAGAIN]
one-at-a-time: yes
parties:
  client: {errno: $errno, regions: {box: {size: 8}}}
  server: {endpoints: {ep: {ofi.omit: accept}}}
steps:
  - client: {receive: early, to: box, may-fail: yes}
  - client: {connect: ep, to: server}
  - server: {control: event, is: request, rule: OFI-CM-21}
  - server: {accept: ep, if: $made = yes}
  - server: {kill: now, if: $end = kill}
  - server: {free: ep, if: $end = free}
  - client: {expect: event, is: rejected, endpoint: ep, status: error, rule: $rule, by: either}
catches: [connect-failure-lost]
