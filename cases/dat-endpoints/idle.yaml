format: 1
title: An endpoint is idle for receives exactly while none is posted, and counts those that are
parties:
  owner: {regions: {box: {size: 16}}}
  other: {regions: {src: {size: 8, fill: pattern, access: [remote-read]}}}
connect: [[other, owner]]
steps:
  - owner: {receive: first, to: box(..8)}
  - owner: {receive: second, to: box(8..)}
  - owner: {dat.ep_get_status: ep, facts: {recv_idle: no, request_idle: yes}, rule: EP-09}
  - owner: {dat.ep_recv_query: ep, facts: {buffers: [2, unknown], span_covers: yes}, rule: SRQ-16,
            if: dat-receive-counts}
  - other: {send: one, from: src}
  - owner: {await: first}
  - owner: {dat.ep_get_status: ep, facts: {recv_idle: no}, rule: EP-09}
  - other: {send: two, from: src}
  - owner: {await: second}
  - owner: {read: get, from: other.src, to: box(..8), until: completed}
  - owner: {dat.ep_get_status: ep, facts: {recv_idle: yes, request_idle: yes}, rule: EP-09}
  - owner: {dat.ep_recv_query: ep, facts: {buffers: [0, unknown]}, rule: SRQ-16,
            if: dat-receive-counts}
catches: [idle-flags-swapped, receive-count-off-by-one, never-idle]
